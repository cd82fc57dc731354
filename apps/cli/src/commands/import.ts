import { resolve } from "node:path";
import { AskgraphError } from "#facts";
import { describeDecisions, listImportable, readMapping, readText, type BadRow, type TextOptions } from "#readers";
import { fileAt, type ImportFile, importFiles, type ImportReport } from "../../../operations/src/import-files.js";
import { realign } from "../../../operations/src/realign.js";
import { describeLoad } from "../describe-source.js";
import type { JobOptions } from "../job-session.js";
import { note, printResult, reportFailure, type OutputOptions } from "../output.js";
import { trackProgress } from "../progress.js";
import { withGraph } from "../session.js";
import { count } from "../wording.js";

const STAGES = {
  waiting: "Waiting for another writer",
  reading: "Statements read",
  publishing: "Statements published",
};

interface ImportOptions extends JobOptions, TextOptions {
  readonly source?: string;
  readonly mapping?: string;
}

export async function importPaths(paths: readonly string[], options: ImportOptions): Promise<void> {
  const mapping = options.mapping === undefined ? undefined : await readMapping(options.mapping);
  const sources =
    options.source === undefined
      ? await oneSourceEach(paths, options)
      : new Map([[options.source, (await listImportable(paths)).map(fileAt)]]);
  if (sources.size === 0) return;
  if (options.detach) {
    const { importation } = await import("../../../operations/src/jobs/submissions.js");
    const parameters = { encoding: options.encoding, mapping: options.mapping && (await readText(options.mapping)) };
    return (await import("../job-session.js")).submitDetached(importation(sources, parameters), options);
  }
  await withGraph(async (graph) => {
    for (const [source, files] of sources) {
      const progress = trackProgress();
      try {
        const report = await importFiles(graph, source, files, {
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
    await realign(graph);
  });
}

/** From a source's name to its one file. */
async function oneSourceEach(paths: readonly string[], options: OutputOptions): Promise<Map<string, ImportFile[]>> {
  const sources = new Map<string, ImportFile[]>();
  for (const path of paths) {
    try {
      for (const file of await listImportable([path])) sources.set(resolve(file), [fileAt(file)]);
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
