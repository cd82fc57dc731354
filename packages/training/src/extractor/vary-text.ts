import { REFERENCE } from "#extraction";
import { groupBy, hasChinese, overlaps, replaceSpan, type Span } from "#facts";
import type { Random } from "../random.js";
import type { LabelledMention, LabelledText } from "./labelled-text.js";

/** Replaces a stretch of text, and moves the mentions with it. */
function rewrite(labelled: LabelledText, span: Span, replacement: string): LabelledText {
  const move = (offset: number): number =>
    offset >= span.end ? offset + replacement.length - (span.end - span.start) : offset;
  return {
    ...labelled,
    text: replaceSpan(labelled.text, span, replacement),
    mentions: labelled.mentions.map((mention) => ({ ...mention, start: move(mention.start), end: move(mention.end) })),
  };
}

/** Places stay, as much of what is labelled about them is knowledge of the world. */
const FIXED_TYPES = new Set([REFERENCE, "LOC", "TIME", "NUM"]);

/** Names with the same role can stand in for each other. */
function roleOf({ text, facts }: LabelledText, { entity, type, pronoun }: LabelledMention): string | undefined {
  const fact = facts.find(({ subject, object }) => subject === entity || object === entity);
  if (FIXED_TYPES.has(type ?? "") || (!fact && type !== "PER")) return undefined;
  return [
    hasChinese(text),
    type,
    pronoun,
    ...(type === "PER" ? [] : [fact?.relation, fact?.subject === entity]),
  ].join();
}

export type NamesByRole = ReadonlyMap<string, readonly string[]>;

export function namesByRole(texts: readonly LabelledText[]): NamesByRole {
  const all = texts.flatMap((own) =>
    own.mentions.map((mention) => ({
      role: roleOf(own, mention) ?? "",
      name: own.text.slice(mention.start, mention.end),
    })),
  );
  return new Map(
    Array.from(
      groupBy(all, ({ role }) => role),
      ([role, own]) => [role, [...new Set(own.map(({ name }) => name))]],
    ),
  );
}

/** Swaps names, so that the model learns from the words around them rather than by heart. */
export function swapNames(labelled: LabelledText, names: NamesByRole, chance: number, random: Random): LabelledText {
  let result = labelled;
  for (const own of groupBy(labelled.mentions, ({ entity }) => String(entity)).values()) {
    const role = roleOf(labelled, own[0]);
    const pool = role === undefined ? undefined : names.get(role);
    const isAlone = own.every((a) => labelled.mentions.every((b) => a === b || !overlaps(a, b)));
    if (!pool || !isAlone || !random.chance(chance)) continue;
    const name = random.pick(pool);
    for (const mention of own.filter(({ type }) => type !== REFERENCE)) {
      result = rewrite(result, result.mentions[labelled.mentions.indexOf(mention)] as Span, name);
    }
  }
  return result;
}

/** Drops, doubles or exchanges letters inside one word. */
export function addTypo(labelled: LabelledText, random: Random): LabelledText {
  const words = [...labelled.text.matchAll(/[A-Za-z]{4,}/g)];
  if (words.length === 0) return labelled;
  const { index, 0: word } = random.pick(words);
  const start = index + 1 + random.below(word.length - 3);
  const [a = "", b = ""] = labelled.text.slice(start, start + 2);
  return rewrite(labelled, { start, end: start + 2 }, random.pick([a, a + a + b, b + a]));
}

export function changeCase(labelled: LabelledText, to: "lower" | "upper"): LabelledText {
  const change = (letters: string): string => (to === "lower" ? letters.toLowerCase() : letters.toUpperCase());
  return { ...labelled, text: labelled.text.replace(/[a-z]+/gi, change) };
}

export function addNoise(labelled: LabelledText, random: Random): LabelledText {
  if (random.chance(0.6)) return addTypo(labelled, random);
  return changeCase(labelled, random.chance(0.8) ? "lower" : "upper");
}
