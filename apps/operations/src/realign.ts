import type { Graph } from "#graph";

/** Follows every change to the sources. It costs one query, and loads no model, where no document was ingested. */
export async function realign(graph: Graph): Promise<void> {
  if ((await graph.sources()).every(({ edition }) => edition === undefined)) return;
  await (await import("./alignment.js")).applyAlignment(graph);
}
