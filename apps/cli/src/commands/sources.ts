import { resolve } from "node:path";
import { addAliases } from "../../../operations/src/add-aliases.js";
import { exportLines } from "../../../operations/src/export-lines.js";
import { realign } from "../../../operations/src/realign.js";
import { describeLoad, describeSource } from "../describe-source.js";
import { note, printResult, printStream, type OutputOptions } from "../output.js";
import { withGraph } from "../session.js";

export async function listSources(options: OutputOptions): Promise<void> {
  const sources = await withGraph((graph) => graph.sources());
  if (sources.length === 0) note("There are no sources. `askgraph import FILE` or `askgraph ingest FILE` adds one.");
  for (const source of sources) {
    printResult(source, () => `${describeSource(source)}, loaded ${source.loadedAt}`, options);
  }
}

export async function removeSource(name: string, options: OutputOptions): Promise<void> {
  const removed = await withGraph(async (graph) => {
    const known = new Set((await graph.sources()).map((source) => source.name));
    const summary = await graph.removeSource(!known.has(name) && known.has(resolve(name)) ? resolve(name) : name);
    await realign(graph);
    return summary;
  });
  printResult(removed, () => `Removed ${describeSource(removed)}`, options);
}

export async function alias(name: string, aliases: readonly string[], options: OutputOptions): Promise<void> {
  for (const report of await withGraph((graph) => addAliases(graph, name, aliases))) {
    printResult(report, describeLoad, options);
  }
}

export function exportFacts(): Promise<void> {
  return withGraph((graph) => printStream(exportLines(graph)));
}
