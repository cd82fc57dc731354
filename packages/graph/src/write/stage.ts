import { createHash } from "node:crypto";
import type { Batches, LoadOptions } from "../graph.js";
import { labelOf } from "../model/tokens.js";
import type { Load } from "../source-records.js";
import { ChunkBuilder, chunkText } from "./chunk-codec.js";
import { type ChunkText, deleteChunks, writeChunks } from "./chunk-store.js";
import { writeJournal } from "./journal.js";
import type { Transact } from "./writer-lock.js";

/** A chunk bounds both a transaction and what the writer holds in memory. */
const CHUNK_TEXT_LENGTH = 4_000_000;

export interface WriteOptions extends LoadOptions {
  /** The most statements in a chunk. */
  readonly chunkSize: number;
}

/** Stores the statements where no reader looks. */
export async function stage(transact: Transact, id: string, batches: Batches, options: WriteOptions): Promise<Load> {
  await transact((query) => writeJournal(query, { kind: "staging", load: id }));
  return cutChunks(id, batches, options, (chunk) => transact((query) => writeChunks(query, [chunk])));
}

/** Chunks are cut by content, so the hash does not depend on batching. */
export async function cutChunks(
  id: string,
  batches: Batches,
  { chunkSize, edition, onProgress }: WriteOptions,
  keep: (chunk: ChunkText) => unknown,
): Promise<Load> {
  const content = createHash("sha256");
  const declared = new Map<string, Set<string>>();
  const counts = { chunks: 0, statements: 0, facts: 0 };
  let chunk = new ChunkBuilder();

  async function flush(): Promise<void> {
    const text = chunkText(chunk);
    content.update(text);
    await keep({ load: id, index: counts.chunks, text });
    counts.chunks++;
    chunk = new ChunkBuilder();
  }

  for await (const batch of batches) {
    for (const statement of batch) {
      const { kind, subject, origin = "" } = statement;
      if (kind !== "entity") counts.facts++;
      else if (subject.type)
        declared.set(origin, (declared.get(origin) ?? new Set<string>()).add(labelOf(subject.type)));
      chunk.add(statement);
      if (chunk.rows.length >= chunkSize || chunk.textLength >= CHUNK_TEXT_LENGTH) await flush();
    }
    counts.statements += batch.length;
    onProgress?.({ stage: "reading", done: counts.statements });
  }
  if (chunk.rows.length > 0) await flush();

  return {
    id,
    ...counts,
    edition,
    contentHash: content.digest("base64url"),
    declared: [...declared].map(([origin, labels]) => [origin, [...labels].sort()]),
  };
}

export function discardStaged(transact: Transact, load: string): Promise<void> {
  return transact(async (query) => {
    await deleteChunks(query, [load]);
    await writeJournal(query, undefined);
  });
}
