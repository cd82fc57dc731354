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
  /** The labels of its records, by origin: the empty string for its own statements. */
  readonly declared: readonly (readonly [origin: string, labels: readonly string[]])[];
}

export interface SourceRecord extends SourceSummary {
  readonly load: Load;
}

const PREFIX = "source:";

export function summarise({ name, entities, facts, loadedAt }: SourceRecord): SourceSummary {
  return { name, entities, facts, loadedAt };
}

export async function readSource(query: Query, name: string): Promise<SourceRecord | undefined> {
  const [row] = await query<{ json: string | null }>("MATCH (m:_Meta {_key: $key}) RETURN m._record AS json", {
    key: PREFIX + sourceId(name),
  });
  return row?.json ? (JSON.parse(row.json) as SourceRecord) : undefined;
}

export async function listSources(query: Query): Promise<SourceSummary[]> {
  const rows = await query<{ json: string }>(
    "MATCH (m:_Meta) WHERE m._key STARTS WITH $prefix AND m._record IS NOT NULL RETURN m._record AS json",
    { prefix: PREFIX },
  );
  return rows
    .map(({ json }) => summarise(JSON.parse(json) as SourceRecord))
    .sort((a, b) => compareText(a.name, b.name));
}

/** With no record, the source is not listed, but evidence can already name it. */
export async function writeSource(query: Query, name: string, record: SourceRecord | undefined): Promise<void> {
  await query("MERGE (m:_Meta {_key: $key}) SET m._source = $name, m._record = $json", {
    key: PREFIX + sourceId(name),
    name,
    json: record ? JSON.stringify(record) : null,
  });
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
