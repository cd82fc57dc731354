import type { Answer } from "#graph";

export type Status = "answered" | "ambiguous" | "unknown_entity" | "no_fact" | "unsupported";

/** One way to understand a question, with what it finds. */
export interface Reading {
  readonly predicate: string;
  readonly subject: readonly Readonly<Record<string, string>>[];
  /** The entity that the question was taken to be about. */
  readonly entity: { readonly id: string; readonly name: string; readonly labels: readonly string[] } | null;
  readonly response: string;
  readonly answers: readonly Answer[];
  readonly total: number;
  readonly confidence: number;
  readonly cypher: string | null;
  readonly parameters: Readonly<Record<string, unknown>>;
  /** The same query with its parameters written in, to paste into Neo4j Browser. */
  readonly standaloneCypher: string | null;
}

export interface Reply extends Reading {
  readonly text: string;
  readonly status: Status;
  /** Why there is no answer, for every status but `answered`. */
  readonly reason?: string;
  readonly alternatives: readonly Reading[];
}
