import { createHash } from "node:crypto";
import type { Statement } from "#facts";
import type { LoadOptions } from "../graph.js";
import { labelOf } from "../model/tokens.js";
import type { Load } from "../source-records.js";
import { ChunkBuilder, chunkText } from "./chunk-codec.js";
import { deleteChunks, writeChunk } from "./chunk-store.js";
import { writeJournal } from "./journal.js";
import type { Transact } from "./writer-lock.js";

/** A chunk bounds both a transaction and what the writer holds in memory. */
const CHUNK_TEXT_LENGTH = 4_000_000;

export interface WriteOptions extends LoadOptions {
  /** The most statements in a chunk. */
  readonly chunkSize: number;
}

/** Stores the statements where no reader looks. Chunks are cut by content, so the hash does not depend on batching. */
export async function stage(
  transact: Transact,
  id: string,
  batches: AsyncIterable<readonly Statement[]>,
  { chunkSize, onProgress }: WriteOptions,
): Promise<Load> {
  await transact((query) => writeJournal(query, { kind: "staging", load: id }));
  const content = createHash("sha256");
  const declared = new Map<string, Set<string>>();
  const counts = { chunks: 0, statements: 0, facts: 0 };
  let chunk = new ChunkBuilder();

  async function flush(): Promise<void> {
    const text = chunkText(chunk);
    content.update(text);
    await transact((query) => writeChunk(query, id, counts.chunks, text));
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
    contentHash: content.digest("base64url"),
    declared: [...declared].map(([origin, labels]) => [origin, [...labels].sort()]),
  };
}

export function discardStaged(transact: Transact, load: string): Promise<void> {
  return transact(async (query) => {
    await deleteChunks(query, load);
    await writeJournal(query, undefined);
  });
}
