import type { Completion } from "./browsing/complete-name.js";
import type { EntityDescription } from "./browsing/describe-entities.js";
import type { TypeSchema } from "./browsing/graph-schema.js";
import type { Reply } from "./reply.js";

/** A file for `teach` or `eval`, already decoded. `name` is used in messages only. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export interface Problem {
  readonly line?: number;
  readonly text: string;
  readonly cause: string;
}

export interface TeachReport {
  /** Questions or templates that were read, and that were learnt from. */
  readonly read: number;
  readonly learnt: number;
  /** The path that each intent of a template file was tied to. */
  readonly intents: readonly {
    readonly intent: string;
    readonly path: string;
    readonly chosenBy: "file" | "meaning";
  }[];
  readonly skipped: readonly Problem[];
}

export interface Miss {
  readonly line: number;
  readonly text: string;
  readonly expected: readonly string[];
  readonly got: readonly string[];
  readonly status: Reply["status"];
  readonly predicate: string;
  /** The first answer was right, though the whole set was not. */
  readonly hit: boolean;
}

/** Shares are from 0 to 1, of all questions. A declined question is a miss. */
export interface EvalReport {
  readonly questions: number;
  readonly hitsAt1: number;
  readonly exact: number;
  readonly declined: number;
  readonly misses: readonly Miss[];
}

export type OnProgress = (done: number, total: number) => void;

export interface AnswerService {
  ask(text: string, options?: { limit?: number }): Promise<Reply>;
  /** Replies in order, and faster than asking one by one. */
  askAll(texts: readonly string[], options?: { limit?: number }): AsyncIterable<Reply>;
  schema(): TypeSchema[];
  /** Rejects with "not_found" when nothing has that name. */
  describe(name: string): Promise<EntityDescription[]>;
  complete(text: string): Completion[];
  examples(): Promise<string[]>;
  /** Templates (JSON) or lines of `question⇥answer1|answer2`. */
  teach(file: TextFile, onProgress?: OnProgress): Promise<TeachReport>;
  /** Drops all that was taught. */
  forget(): Promise<void>;
  evaluate(file: TextFile, onProgress?: OnProgress): Promise<EvalReport>;
  /** Takes in whatever was imported, removed or taught since the last call. Cheap when nothing was. */
  refresh(): Promise<void>;
}
