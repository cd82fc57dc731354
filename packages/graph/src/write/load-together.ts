import type { LoadReport, NewSource } from "../graph.js";
import type { Query } from "../neo4j/database.js";
import {
  inEdition,
  type Load,
  nextLoadId,
  readSources,
  recordOf,
  type SourceRecord,
  summarise,
  writeSources,
} from "../source-records.js";
import type { Chunk } from "./chunk-codec.js";
import { ChunkEditor, PASSES } from "./chunk-editor.js";
import { addressesOf, type ChunkText, deleteChunks, readLoadChunks, writeChunks } from "./chunk-store.js";
import { renewRevision } from "./journal.js";
import { cutChunks, type WriteOptions } from "./stage.js";

interface Version {
  readonly name: string;
  readonly load: Load;
  readonly texts: readonly ChunkText[];
  readonly old: SourceRecord | undefined;
}

const isUnchanged = ({ old, load }: Version): boolean => old?.load.contentHash === load.contentHash;

/** Loads small sources within one transaction, which needs no journal. The round trips are those of one source. */
export async function loadTogether(
  query: Query,
  sources: readonly NewSource[],
  options: WriteOptions,
): Promise<LoadReport[]> {
  const known = await readSources(
    query,
    sources.map(({ name }) => name),
  );
  const versions: Version[] = [];
  for (const { name, statements } of sources) {
    const [old, texts] = [known.get(name), [] as ChunkText[]];
    versions.push({
      name,
      old,
      texts,
      load: await cutChunks(nextLoadId(name, old), statements, options, (text) => texts.push(text)),
    });
  }

  const changed = versions.filter((version) => !isUnchanged(version));
  const editor = new ChunkEditor();
  if (changed.length > 0) {
    const replaced = changed.flatMap(({ old }) => old?.load ?? []);
    const chunks = {
      add: changed.flatMap(({ load, texts }) => texts.map(({ text }) => ({ load, chunk: JSON.parse(text) as Chunk }))),
      drop: await readLoadChunks(query, replaced.flatMap(addressesOf)),
    };
    await writeSources(
      query,
      changed.map(({ name, old }) => [name, old]),
    );
    await writeChunks(
      query,
      changed.flatMap(({ texts }) => texts),
    );
    for (const pass of PASSES) await editor.take(query, pass, chunks[pass.edit]);
    await deleteChunks(
      query,
      replaced.map(({ id }) => id),
    );
    await renewRevision(query);
  }

  const results = versions.map((version): [SourceRecord, LoadReport["outcome"]] => {
    const { name, load, old } = version;
    if (old && isUnchanged(version)) return [inEdition(old, load), "unchanged"];
    return [recordOf(name, load, editor.entitiesGained(load)), old ? "replaced" : "added"];
  });
  await writeSources(
    query,
    results.map(([record]) => [record.name, record]),
  );
  return results.map(([record, outcome]) => ({ ...summarise(record), outcome }));
}
