import type { PredicateName, QuestionKind } from "#answering";
import type { Span } from "#facts";
import type { Random } from "../random.js";

/** A predicate of the group, by its index, in one direction. */
export interface Choice {
  readonly predicate: number;
  readonly inverse: boolean;
}

export interface HopLabel {
  readonly gold: Choice;
  /** The wrong choices that it is told from. */
  readonly rivals: readonly Choice[];
}

export interface Example {
  readonly text: string;
  /** The subject comes first. */
  readonly mentions: readonly Span[];
  readonly kind: QuestionKind;
  /** From the subject to the answer. Empty when the question follows no single path. */
  readonly hops: readonly HopLabel[];
}

/** Questions that share their candidate predicates, so that each name is encoded once for all of them. */
export interface Group {
  readonly predicates: readonly PredicateName[];
  readonly examples: readonly Example[];
}

export type GroupSource = (random: Random) => Group;

export const SUBJECT = "{}";
export const SECOND_NAME = "{2}";

/** Puts names in the place of `{}` and `{2}`. */
export function fillNames(pattern: string, subject: string, second = ""): Pick<Example, "text" | "mentions"> {
  let text = "";
  const mentions: Span[] = [];
  for (const part of pattern.split(/(\{2?\})/)) {
    const name = part === SUBJECT ? subject : part === SECOND_NAME ? second : undefined;
    if (name !== undefined) {
      mentions[part === SUBJECT ? "unshift" : "push"]({ start: text.length, end: text.length + name.length });
    }
    text += name ?? part;
  }
  return { text, mentions };
}

export function bothWays(predicate: number): Choice[] {
  return [false, true].map((inverse) => ({ predicate, inverse }));
}

export function sameChoice(a: Choice, b: Choice): boolean {
  return a.predicate === b.predicate && a.inverse === b.inverse;
}
