import { hasChinese, normaliseName, replaceSpan, schemaWords, type Span } from "#facts";

/** Crude English stems, and Chinese characters with their pairs. */
function terms(text: string): Set<string> {
  const found = new Set<string>();
  for (const [run] of text.matchAll(/\p{Script=Han}+/gu)) {
    for (let i = 0; i < run.length; i++) found.add(run.charAt(i)).add(run.slice(i, i + 2));
  }
  for (const [word] of text.matchAll(/\p{N}+|(?:(?!\p{Script=Han})\p{L})+/gu)) {
    if (/^(?:a|an|at|by|has|in|is|of|on|the|to)$/.test(word)) continue;
    found.add(word.replace(/(?<=...)(?:ing|ed|er|or|ion|ie|e|y)?s?$/, "").slice(0, 7));
  }
  return found;
}

export function nameTerms(name: string): readonly string[] {
  return [...terms(schemaWords(name))];
}

export function questionTerms(text: string, mention: Span | undefined): ReadonlySet<string> {
  return terms(normaliseName(mention ? replaceSpan(text, mention, " ") : text));
}

export const OVERLAP_FEATURES = 3;

/** How much of a predicate's name stands in the question. Vectors alone blur near-identical names. */
export function wordOverlap(name: readonly string[], question: ReadonlySet<string>): number[] {
  const shared = name.filter((term) => question.has(term));
  if (shared.length === 0) return [0, 0, 0];
  const words = shared.filter((term) => term.length === 1 || !hasChinese(term));
  return [(2 * shared.length) / name.length, words.length, Math.log1p(shared.length)];
}
