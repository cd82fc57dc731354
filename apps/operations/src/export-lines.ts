import type { Graph } from "#graph";

const CHUNK_LENGTH = 65_536;

/** Every fact as a JSON line, in chunks, since a write for each line would cost more than the query. */
export async function* exportLines(graph: Graph): AsyncGenerator<string> {
  let chunk = "";
  for await (const fact of graph.exportFacts()) {
    chunk += `${JSON.stringify(fact)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
