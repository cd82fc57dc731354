import { access, constants } from "node:fs/promises";
import { resolve } from "node:path";
import { AskgraphError } from "#facts";
import { listDocuments } from "#readers";
import { fileAt, type ImportFile } from "../../operations/src/import-files.js";
import type { Sources } from "../../operations/src/jobs/submissions.js";
import { note, reportFailure } from "./output.js";
import { count } from "./wording.js";

const MOST_SKIPPED_SHOWN = 5;

/** The documents at the paths, each once. A path or a file that cannot be read is reported, and fails alone. */
export async function documentFiles(paths: readonly string[]): Promise<ImportFile[]> {
  const found = new Map<string, ImportFile>();
  for (const given of paths) {
    const { files = [], skipped = [] } = (await listDocuments([given]).catch(reportFailure)) ?? {};
    if (skipped.length > 0) {
      const names =
        skipped.slice(0, MOST_SKIPPED_SHOWN).join(", ") + (skipped.length > MOST_SKIPPED_SHOWN ? ", …" : "");
      note(`Passed over ${count(skipped.length, "file")} in no document format: ${names}`);
    }
    for (const path of files)
      await access(path, constants.R_OK).then(() => found.set(resolve(path), fileAt(path)), reportFailure);
  }
  return [...found.values()];
}

/** One source of the given name, or else one a file, named by its path. */
export function asSources(files: readonly ImportFile[], name: string | undefined): Sources {
  if (name === undefined) return new Map(files.map((file) => [resolve(file.path), [file]]));
  // Loading only some of its files would drop the facts of the others.
  if (process.exitCode) throw new AskgraphError("bad_input", `The source "${name}" was left as it was.`);
  return new Map([[name, files]]);
}
