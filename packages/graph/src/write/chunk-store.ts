import { fromSignedBytes, toSignedBytes } from "../neo4j/bytes.js";
import type { Query } from "../neo4j/database.js";
import { type Chunk, compressChunk, decodeChunk } from "./chunk-codec.js";

function chunkKey(load: string, index: number | ""): string {
  return `chunk:${load}:${String(index)}`;
}

export async function writeChunk(query: Query, load: string, index: number, text: string): Promise<void> {
  await query("CREATE (:_Meta {_key: $key, _bytes: $bytes})", {
    key: chunkKey(load, index),
    bytes: toSignedBytes(compressChunk(text)),
  });
}

export async function readChunk(query: Query, load: string, index: number): Promise<Chunk> {
  const key = chunkKey(load, index);
  const [row] = await query<{ bytes: Int8Array }>("MATCH (m:_Meta {_key: $key}) RETURN m._bytes AS bytes", { key });
  if (!row) throw new Error(`The stored statements ${key} have been deleted from the database.`);
  return decodeChunk(fromSignedBytes(row.bytes));
}

export async function deleteChunks(query: Query, load: string): Promise<void> {
  await query("MATCH (m:_Meta) USING INDEX m:_Meta(_key) WHERE m._key STARTS WITH $prefix DELETE m", {
    prefix: chunkKey(load, ""),
  });
}
