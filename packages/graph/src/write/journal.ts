import { randomUUID } from "node:crypto";
import type { Query } from "../neo4j/database.js";
import type { Load } from "../source-records.js";

/** A change that has been decided on and must be carried through. */
export interface Publication {
  readonly kind: "publishing";
  readonly source: string;
  readonly adding?: Load;
  readonly dropping?: Load;
  readonly stepsDone: number;
  /** The entities that hold a claim of the load being added. */
  readonly entities: number;
}

/** What the writer is in the middle of. It is written in the same transaction as the work that it records. */
export type Journal = Publication | { readonly kind: "staging"; readonly load: string };

export async function readJournal(query: Query): Promise<Journal | undefined> {
  const [row] = await query<{ json: string | null }>(
    "MATCH (marker:_Meta {_key: 'graph'}) RETURN marker._journal AS json",
  );
  return row?.json ? (JSON.parse(row.json) as Journal) : undefined;
}

export async function writeJournal(query: Query, journal: Journal | undefined): Promise<void> {
  await query("MATCH (marker:_Meta {_key: 'graph'}) SET marker._journal = $json", {
    json: journal ? JSON.stringify(journal) : null,
  });
}

export async function renewRevision(query: Query): Promise<void> {
  await query("MATCH (marker:_Meta {_key: 'graph'}) SET marker._revision = $revision", { revision: randomUUID() });
}
