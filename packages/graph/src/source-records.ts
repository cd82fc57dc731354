import type { SourceSummary } from "./graph.js";
import { compareText } from "./model/compare-text.js";
import type { SourceOf } from "./model/evidence.js";
import { sourceId, sourceIdIn } from "./model/keys.js";
import type { Query } from "./neo4j/database.js";

/** One version of a source, whose statements are stored in chunks. */
export interface Load {
  readonly id: string;
  readonly chunks: number;
  readonly statements: number;
  readonly facts: number;
  readonly contentHash: string;
  readonly edition?: string | undefined;
  /** The labels of its records, by origin: the empty string for its own statements. */
  readonly declared: readonly (readonly [origin: string, labels: readonly string[]])[];
}

export interface SourceRecord extends SourceSummary {
  readonly load: Load;
}

const PREFIX = "source:";

export function summarise({ name, entities, facts, loadedAt, load: { edition } }: SourceRecord): SourceSummary {
  return { name, entities, facts, loadedAt, ...(edition !== undefined && { edition }) };
}

/** By name. An unknown source is left out. */
export async function readSources(query: Query, names: readonly string[]): Promise<Map<string, SourceRecord>> {
  const rows = await query<{ json: string }>(
    `UNWIND $keys AS key ${matchMeta("key")} WHERE m._record IS NOT NULL RETURN m._record AS json`,
    { keys: names.map((name) => PREFIX + sourceId(name)) },
  );
  return new Map(rows.map(({ json }) => JSON.parse(json) as SourceRecord).map((record) => [record.name, record]));
}

export async function readSource(query: Query, name: string): Promise<SourceRecord | undefined> {
  return (await readSources(query, [name])).get(name);
}

export async function listSources(query: Query): Promise<SourceRecord[]> {
  const rows = await query<{ json: string }>(
    "MATCH (m:_Meta) WHERE m._key STARTS WITH $prefix AND m._record IS NOT NULL RETURN m._record AS json",
    { prefix: PREFIX },
  );
  return rows.map(({ json }) => JSON.parse(json) as SourceRecord).sort((a, b) => compareText(a.name, b.name));
}

/** With no record, a source is not listed, but evidence can already name it. */
export async function writeSources(
  query: Query,
  sources: readonly (readonly [name: string, record: SourceRecord | undefined])[],
): Promise<void> {
  await query("UNWIND $rows AS row MERGE (m:_Meta {_key: row[0]}) SET m._source = row[1], m._record = row[2]", {
    rows: sources.map(([name, record]) => [PREFIX + sourceId(name), name, record ? JSON.stringify(record) : null]),
  });
}

export function recordOf(name: string, load: Load, entities: number): SourceRecord {
  return { name, entities, facts: load.facts, loadedAt: new Date().toISOString(), load };
}

/** A source's versions take turns with two ids, so the old and the new can stand side by side. */
export function nextLoadId(name: string, old: SourceRecord | undefined): string {
  return sourceId(name) + (old?.load.id.endsWith("0") ? "1" : "0");
}

/** The record of a source whose statements came out the same in another edition. */
export function inEdition(old: SourceRecord, { edition }: Load): SourceRecord {
  return { ...old, load: { ...old.load, edition } };
}

/** The hint matters: a plan made while there were few would scan them all for each row. */
export function matchMeta(key: string): string {
  return `MATCH (m:_Meta {_key: ${key}}) USING INDEX m:_Meta(_key)`;
}

export async function deleteSource(query: Query, name: string): Promise<void> {
  await query("MATCH (m:_Meta {_key: $key}) DELETE m", { key: PREFIX + sourceId(name) });
}

/** A source's id is a digest of its name, so what is learnt here never goes stale. */
export class SourceNames {
  private readonly names = new Map<string, string>();

  /** Asks the database only about sources that it has not met. */
  async lookUp(query: Query, tags: readonly string[]): Promise<SourceOf> {
    const unknown = [...new Set(tags.map(sourceIdIn))].filter((id) => !this.names.has(id));
    if (unknown.length > 0) {
      const rows = await query<{ id: string; name: string }>(
        "UNWIND $unknown AS id MATCH (m:_Meta {_key: $prefix + id}) RETURN id, m._source AS name",
        { unknown, prefix: PREFIX },
      );
      for (const { id, name } of rows) this.names.set(id, name);
    }
    return (tag) => this.names.get(sourceIdIn(tag)) ?? "a source that has just been removed";
  }
}
