import type { Span } from "#facts";

/** Offsets are into the sentence. */
export interface FoundMention extends Span {
  readonly type: string;
  readonly confidence: number;
  /** For a person's name: the probability that "she" rather than "he" would refer to it. It is never stored. */
  readonly she?: number;
}

export interface FoundRelation {
  /** Positions in `mentions`. */
  readonly subject: number;
  readonly object: number;
  readonly relation: string;
  readonly confidence: number;
}

/** What the model finds in one sentence. It is plain data, as it may cross a queue. */
export interface Reading {
  /** In the order of the text. */
  readonly mentions: readonly FoundMention[];
  /** With the doubtful ones, down to `CANDIDATE_CONFIDENCE`. */
  readonly relations: readonly FoundRelation[];
}

export const CANDIDATE_CONFIDENCE = 0.1;

/** Reads sentences, in any number and of any length. */
export type ReadSentences = (sentences: readonly string[]) => Promise<Reading[]>;
