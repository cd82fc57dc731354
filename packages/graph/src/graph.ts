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

export interface LoadOptions {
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
  readonly subjectId?: string;
  /** A "record" line is an `entity` statement. */
  readonly objectKind: "entity" | "string" | "number" | "boolean" | "date" | "alias" | "record";
  readonly objectType?: string;
  /** Mention.guessedType of the object. */
  readonly objectTypeGuessed?: true;
  readonly objectId?: string;
}

export interface Graph extends GraphReader {
  readonly shared: SharedStore;
  /** Rejects with "unavailable" when Neo4j cannot be reached. */
  ping(): Promise<void>;
  close(): Promise<void>;
  /** Adds the source, or replaces the one of that name. If `statements` throws, the graph stays as it was. */
  loadSource(name: string, statements: AsyncIterable<readonly Statement[]>, options?: LoadOptions): Promise<LoadReport>;
  /** Rejects with "not_found" when there is no such source. */
  removeSource(name: string): Promise<SourceSummary>;
  /** In order of name. */
  sources(): Promise<readonly SourceSummary[]>;
  exportFacts(): AsyncIterable<ExportedFact>;
}
