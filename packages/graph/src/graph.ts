import type { AnswerValue, Evidence, Statement } from "#facts";
import type { GraphReader, SharedStore } from "./graph-reader.js";

export interface Connection {
  readonly uri: string;
  readonly username: string;
  readonly password: string;
  readonly database?: string;
}

export interface GraphOptions {
  /** Where shared blobs are kept when the database is someone's own. */
  readonly sharedFolder: string;
}

export interface LoadProgress {
  readonly stage: "waiting" | "reading" | "publishing";
  /** Statements read, or statements published. */
  readonly done: number;
  /** Known once reading has ended. */
  readonly total?: number;
}

export type Batches = AsyncIterable<readonly Statement[]> | Iterable<readonly Statement[]>;

export interface NewSource {
  readonly name: string;
  readonly statements: Batches;
}

export type Sources = AsyncIterable<NewSource> | Iterable<NewSource>;

export interface LoadOptions {
  /** Names the rules by which the statements were derived from their drafts. See `reviseSources`. */
  readonly edition?: string | undefined;
  readonly onProgress?: (progress: LoadProgress) => void;
}

export interface SourceSummary {
  readonly name: string;
  /** The distinct entities that the source mentioned when it was loaded. */
  readonly entities: number;
  /** The links, values and aliases that it states. */
  readonly facts: number;
  /** ISO 8601. */
  readonly loadedAt: string;
  /** Only a source of extracted facts has one. */
  readonly edition?: string;
}

export interface LoadReport extends SourceSummary {
  readonly outcome: "added" | "replaced" | "unchanged";
}

/**
 * One line of an export: one fact, with every place that states it.
 *
 * To read a line back, make one Statement for each of `sources`, with `origin` set to its `source` and `place` to the rest.
 */
export interface ExportedFact {
  readonly subject: string;
  /** `type` on a record line, `alias` on an alias line. */
  readonly predicate: string;
  /** On a record line, the subject's type, or the empty string when it has none. */
  readonly object: AnswerValue;
  readonly sources: readonly Evidence[];
  readonly subjectType?: string;
  /** Mention.guessedType of the subject. */
  readonly subjectTypeGuessed?: true;
  /** Mention.unlike of a subject that is known from prose alone. */
  readonly subjectUnlike?: readonly string[];
  readonly subjectId?: string;
  /** A "record" line is an `entity` statement. */
  readonly objectKind: "entity" | "string" | "number" | "boolean" | "date" | "alias" | "record";
  readonly objectType?: string;
  /** Mention.guessedType of the object. */
  readonly objectTypeGuessed?: true;
  readonly objectUnlike?: readonly string[];
  readonly objectId?: string;
}

export interface Graph extends GraphReader {
  readonly shared: SharedStore;
  /** Rejects with "unavailable" when Neo4j cannot be reached. */
  ping(): Promise<void>;
  /** The same for all who share this graph's blobs, and for no one else. Asking writes nothing. */
  identity(): Promise<string>;
  /** Rejects with "read_only" when the database is someone's own. */
  prepareToWrite(): Promise<void>;
  close(): Promise<void>;
  /** Adds the source, or replaces the one of that name. If `statements` throws, the graph stays as it was. */
  loadSource(name: string, statements: Batches, options?: LoadOptions): Promise<LoadReport>;
  /** The same for each of many, in order. Small ones share a transaction. */
  loadSources(sources: Sources, options?: LoadOptions): Promise<LoadReport[]>;
  /** Derives anew the statements of each source that is in another edition. No other write comes between. */
  reviseSources(edition: string, revise: (statement: Statement) => Statement): Promise<LoadReport[]>;
  /** What the sources state: of a large one, at most `mostChunks` runs of statements, spread evenly. */
  statementsOf(names: readonly string[], mostChunks?: number): AsyncIterable<NewSource>;
  /** Rejects with "not_found" when there is no such source. */
  removeSource(name: string): Promise<SourceSummary>;
  /** In order of name. */
  sources(): Promise<readonly SourceSummary[]>;
  exportFacts(): AsyncIterable<ExportedFact>;
}
