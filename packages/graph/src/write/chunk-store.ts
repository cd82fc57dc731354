import { fromSignedBytes, toSignedBytes } from "../neo4j/bytes.js";
import type { Query } from "../neo4j/database.js";
import { type Load, matchMeta } from "../source-records.js";
import { type Chunk, compressChunk, decodeChunk } from "./chunk-codec.js";

export interface ChunkText {
  /** The load's id. */
  readonly load: string;
  readonly index: number;
  readonly text: string;
}

export interface ChunkAddress {
  readonly load: Load;
  readonly index: number;
}

export interface LoadChunk {
  readonly load: Load;
  readonly chunk: Chunk;
}

function chunkKey(load: string, index: number | ""): string {
  return `chunk:${load}:${String(index)}`;
}

export function addressesOf(load: Load): ChunkAddress[] {
  return Array.from({ length: load.chunks }, (_, index) => ({ load, index }));
}

export async function writeChunks(query: Query, chunks: readonly ChunkText[]): Promise<void> {
  await query("UNWIND $rows AS row CREATE (:_Meta {_key: row[0], _bytes: row[1]})", {
    rows: chunks.map(({ load, index, text }) => [chunkKey(load, index), toSignedBytes(compressChunk(text))]),
  });
}

export async function readLoadChunks(query: Query, addresses: readonly ChunkAddress[]): Promise<LoadChunk[]> {
  const keys = addresses.map(({ load, index }) => chunkKey(load.id, index));
  const rows = await query<{ key: string; bytes: Int8Array }>(
    `UNWIND $keys AS key ${matchMeta("key")} RETURN key, m._bytes AS bytes`,
    { keys },
  );
  const stored = new Map(rows.map(({ key, bytes }) => [key, bytes]));
  return addresses.map(({ load }, at) => {
    const bytes = stored.get(keys[at] ?? "");
    if (!bytes) throw new Error(`The stored statements ${keys[at]} have been deleted from the database.`);
    return { load, chunk: decodeChunk(fromSignedBytes(bytes)) };
  });
}

export async function deleteChunks(query: Query, loads: readonly string[]): Promise<void> {
  await query(
    "UNWIND $prefixes AS prefix MATCH (m:_Meta) USING INDEX m:_Meta(_key) WHERE m._key STARTS WITH prefix DELETE m",
    { prefixes: loads.map((load) => chunkKey(load, "")) },
  );
}
