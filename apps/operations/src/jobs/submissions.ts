import { createReadStream, existsSync } from "node:fs";
import { basename } from "node:path";
import type { z } from "zod";
import { AskgraphError } from "#facts";
import type { FileToStore, Submission } from "#jobs";
import { bundleFiles } from "#models";
import type { ImportFile } from "../import-files.js";
import type {
  importParameters,
  ingestParameters,
  questionsParameters,
  SourceList,
  trainParameters,
} from "./parameters.js";

/** From each source's name to its files. */
export type Sources = ReadonlyMap<string, readonly ImportFile[]>;

const stored = ({ name, path }: ImportFile): FileToStore => ({ name, open: () => createReadStream(path) });

export function bundleArchive(folder: string | undefined): FileToStore[] {
  if (folder === undefined) return [];
  const files = bundleFiles(folder);
  if (!existsSync(files.manifest))
    throw new AskgraphError("bad_input", `${folder} is not a model bundle: it has no ${basename(files.manifest)}`);
  return Object.values(files)
    .filter(existsSync)
    .map((path) => stored({ name: basename(path), path }));
}

function titleOf(names: readonly string[]): string {
  return names.length > 1 ? `${names[0]} and ${names.length - 1} more` : (names[0] ?? "");
}

function loading(sources: Sources): Pick<Submission, "title" | "archives"> {
  const list: SourceList = Array.from(sources, ([name, { length }]) => ({ name, files: length }));
  const archives = {
    inputs: [...sources.values()].flat().map(stored),
    sources: [{ name: "", open: () => [Buffer.from(JSON.stringify(list))] }],
  };
  return { title: titleOf([...sources.keys()]), archives };
}

export function ingestion(sources: Sources, parameters: z.infer<typeof ingestParameters>, model?: string): Submission {
  const { title, archives } = loading(sources);
  return { kind: "ingest", title, parameters, inference: true, archives: { ...archives, model: bundleArchive(model) } };
}

export function importation(sources: Sources, parameters: z.infer<typeof importParameters>): Submission {
  return { kind: "import", parameters, ...loading(sources) };
}

export function questioning(
  file: FileToStore,
  parameters: z.infer<typeof questionsParameters>,
  model?: string,
): Submission {
  return { kind: "questions", title: file.name, parameters, archives: { inputs: [file], model: bundleArchive(model) } };
}

export function training(
  { files, dev, from }: { files: readonly ImportFile[]; dev?: ImportFile | undefined; from?: string | undefined },
  parameters: z.infer<typeof trainParameters>,
): Submission {
  const archives = { inputs: files.map(stored), dev: dev ? [stored(dev)] : [], model: bundleArchive(from) };
  return {
    kind: "train",
    title: `${parameters.recipe} on ${titleOf(files.map(({ name }) => name))}`,
    parameters,
    archives,
  };
}
