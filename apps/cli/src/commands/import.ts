import { resolve } from "node:path";
import { AskgraphError } from "#facts";
import { describeDecisions, listImportable, readMapping, type BadRow, type TextOptions } from "#readers";
import { importFiles, type ImportReport } from "../../../operations/src/import-files.js";
import { describeLoad } from "../describe-source.js";
import { note, printResult, reportFailure, type OutputOptions } from "../output.js";
import { trackProgress } from "../progress.js";
import { withGraph } from "../session.js";
import { count } from "../wording.js";

const STAGES = {
  waiting: "Waiting for another writer",
  reading: "Statements read",
  publishing: "Statements published",
};

interface ImportOptions extends OutputOptions, TextOptions {
  readonly source?: string;
  readonly mapping?: string;
}

export async function importPaths(paths: readonly string[], options: ImportOptions): Promise<void> {
  const mapping = options.mapping === undefined ? undefined : await readMapping(options.mapping);
  const sources =
    options.source === undefined
      ? await oneSourceEach(paths, options)
      : new Map([[options.source, await listImportable(paths)]]);
  if (sources.size === 0) return;
  await withGraph(async (graph) => {
    for (const [source, files] of sources) {
      const progress = trackProgress();
      try {
        const inputs = files.map((path) => ({ path, name: path }));
        const report = await importFiles(graph, source, inputs, {
          mapping,
          encoding: options.encoding,
          onDecisions: (file, decisions) => {
            const description = `${file}\n${describeDecisions(decisions)}`;
            if (options.json) note(description);
            else printResult(description, String, options);
          },
          onBadRow: (row) => note(describeBadRow(row)),
          onProgress: ({ stage, done, total }) => progress(STAGES[stage], done, total),
        });
        printResult(report, describeImport, options);
        if (report.skipped > 0) process.exitCode = 1;
      } catch (error) {
        reportBadFile(source, error, options);
      }
    }
  });
}

/** From a source's name to its one file. */
async function oneSourceEach(paths: readonly string[], options: OutputOptions): Promise<Map<string, string[]>> {
  const sources = new Map<string, string[]>();
  for (const path of paths) {
    try {
      for (const file of await listImportable([path])) sources.set(resolve(file), [file]);
    } catch (error) {
      reportBadFile(resolve(path), error, options);
    }
  }
  return sources;
}

/** Rethrows a fault of the database, which the remaining files would meet too. */
function reportBadFile(name: string, error: unknown, options: OutputOptions): void {
  if (error instanceof AskgraphError && (error.code === "unavailable" || error.code === "read_only")) throw error;
  reportFailure(error);
  if (options.json) printResult({ name, outcome: "failed", error: (error as Error).message }, String, options);
}

function describeBadRow({ file, sheet, line, cause }: BadRow): string {
  return `${file}${sheet === undefined ? "" : ` [${sheet}]`}:${line}: skipped: ${cause}`;
}

function describeImport(report: ImportReport): string {
  return describeLoad(report) + (report.skipped > 0 ? `; ${count(report.skipped, "bad row")} skipped` : "");
}
