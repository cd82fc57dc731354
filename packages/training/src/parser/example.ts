import type { PredicateName, QuestionKind } from "#answering";
import type { Span } from "#facts";
import type { Random } from "../random.js";

/** A predicate of the group, by its index, in one direction. */
export interface Choice {
  readonly predicate: number;
  readonly inverse: boolean;
  /** How many rivals it stands for, when it was drawn from among them. */
  readonly weight?: number;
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
  /** For each UTF-16 unit of the text, the hops of the smallest inner phrase around it, where that is known. */
  readonly depths?: readonly number[];
}

/** Questions that share their candidate predicates, so that each name is encoded once for all of them. */
export interface Group {
  readonly predicates: readonly PredicateName[];
  /** The indices of the predicates that hold both ways, as marriage does. */
  readonly mutual?: readonly number[];
  readonly examples: readonly Example[];
}

export type GroupSource = (random: Random) => Group;

export const SUBJECT = "{}";
export const SECOND_NAME = "{2}";

/** Marks an inner phrase that stands for the first `hops` hops, so that each hop can be shown its own words. */
export function markPhrase(phrase: string, hops: number): string {
  return `⟦${hops}${phrase}⟧`;
}

export function withoutMarks(pattern: string): string {
  return pattern.replace(/⟦\d|⟧/g, "");
}

/** Puts names in the place of `{}` and `{2}`, and turns the marks of inner phrases into depths. */
export function fillNames(
  pattern: string,
  subject: string,
  second = "",
): Pick<Example, "text" | "mentions" | "depths"> {
  let text = "";
  const mentions: Span[] = [];
  const depths: number[] = [];
  const open = [Infinity];
  for (const part of pattern.split(/(\{2?\}|⟦\d|⟧)/)) {
    if (part.startsWith("⟦")) open.push(Number(part.slice(1)));
    if (part === "⟧") open.pop();
    const name = part === SUBJECT ? subject : part === SECOND_NAME ? second : undefined;
    if (name !== undefined) {
      mentions[part === SUBJECT ? "unshift" : "push"]({ start: text.length, end: text.length + name.length });
    }
    text += name ?? withoutMarks(part);
    while (depths.length < text.length) depths.push(name === undefined ? (open.at(-1) ?? Infinity) : 0);
  }
  return { text, mentions, depths };
}

export function bothWays(predicate: number): Choice[] {
  return [false, true].map((inverse) => ({ predicate, inverse }));
}

export function sameChoice(a: Choice, b: Choice): boolean {
  return a.predicate === b.predicate && a.inverse === b.inverse;
}
