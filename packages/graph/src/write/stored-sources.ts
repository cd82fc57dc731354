import type { Statement } from "#facts";
import type { NewSource } from "../graph.js";
import type { Query } from "../neo4j/database.js";
import type { Load, SourceRecord } from "../source-records.js";
import { chunkStatements } from "./chunk-codec.js";
import { addressesOf, readLoadChunks } from "./chunk-store.js";

const SMALL = 500;
const SOURCES_A_QUERY = 200;

async function* readOneByOne(query: Query, load: Load, mostChunks: number): AsyncGenerator<Statement[]> {
  const stride = Math.max(1, Math.ceil(load.chunks / mostChunks));
  for (const address of addressesOf(load).filter(({ index }) => index % stride === 0)) {
    for (const { chunk } of await readLoadChunks(query, [address])) yield chunkStatements(chunk);
  }
}

/** Reads sources back as they were stated. Small ones are fetched many at a time. */
export async function* storedSources(
  query: Query,
  records: readonly SourceRecord[],
  mostChunks = Infinity,
): AsyncGenerator<NewSource> {
  for (let start = 0; start < records.length; start += SOURCES_A_QUERY) {
    const some = records.slice(start, start + SOURCES_A_QUERY);
    const small = await readLoadChunks(
      query,
      some.flatMap(({ load }) => (load.statements <= SMALL ? addressesOf(load) : [])),
    );
    for (const { name, load } of some) {
      const fetched = small.filter((own) => own.load === load).map(({ chunk }) => chunkStatements(chunk));
      yield { name, statements: load.statements <= SMALL ? fetched : readOneByOne(query, load, mostChunks) };
    }
  }
}
