import { type Entity, normaliseName, type Span } from "#facts";
import { GramIndex } from "./gram-index.js";
import { extendKey, nameKey, wordsOf } from "./name-words.js";
import { isPart, isTypo } from "./near-match.js";

/** `loose` differs in spacing or punctuation only. */
export type MatchKind = "exact" | "loose" | "typo" | "partial";

export interface Candidate {
  readonly entity: Entity;
  readonly match: MatchKind;
  /** The log of a prior: zero for an entity's own name, spelt right. */
  readonly score: number;
}

/** A stretch of text with the entities that it may name, likeliest first. */
export interface NameMatch extends Span {
  readonly candidates: readonly Candidate[];
}

export interface Entry {
  readonly entity: Entity;
  readonly name: string;
}

const PRIORS: Record<MatchKind, number> = { exact: 0, loose: -1.2, typo: -2, partial: -2.5 };
const ALIAS_PRIOR = -1;
const NEAR_KEYS = 200;

function candidatesOf(matches: readonly (Entry & { match: MatchKind; extra?: number })[]): Candidate[] {
  const scored = matches.map(({ entity, name, match, extra = 0 }) => ({
    entity,
    match,
    score: PRIORS[match] + (name === entity.name ? 0 : ALIAS_PRIOR) + extra,
  }));
  const seen = new Set<Entity>();
  return scored.sort((a, b) => b.score - a.score).filter(({ entity }) => !seen.has(entity) && seen.add(entity));
}

/** Names and aliases, to the entities that bear them. */
export class Lexicon {
  readonly #entries = new Map<string, Entry[]>();
  #longestKey = 0;
  #grams: GramIndex | undefined;
  #sortedKeys: string[] | undefined;

  add(entity: Entity): void {
    for (const name of [entity.name, ...entity.aliases]) {
      const key = nameKey(name);
      const entries = this.#entries.get(key);
      if (entries) entries.push({ entity, name });
      else this.#entries.set(key, [{ entity, name }]);
      this.#longestKey = Math.max(this.#longestKey, key.length);
    }
    this.#grams = this.#sortedKeys = undefined;
  }

  /** Every stretch of the text that is a known name. They may overlap. */
  scan(text: string): NameMatch[] {
    const words = wordsOf(text);
    const matches: NameMatch[] = [];
    for (const [first, { start }] of words.entries()) {
      let key = "";
      for (const { text: word, end } of words.slice(first)) {
        key = extendKey(key, word);
        if (key.length > this.#longestKey) break;
        const entries = this.#entries.get(key);
        if (entries) matches.push(matchAt(text, { start, end }, entries));
      }
    }
    for (const { index, 0: marks } of text.matchAll(/[^\p{L}\p{N}\s]+/gu)) {
      for (const name of new Set([marks, marks.replace(/[?？.。]$/, "")])) {
        const entries = this.#entries.get(normaliseName(name));
        if (entries) matches.push(matchAt(text, { start: index, end: index + name.length }, entries));
      }
    }
    return matches;
  }

  /** The entities that have this name or alias, however it is spaced or punctuated. */
  named(name: string): Entity[] {
    return [...new Set(this.#entries.get(nameKey(name))?.map(({ entity }) => entity))];
  }

  /** The first names, in order of their keys, that begin so. */
  startingWith(start: string, count: number): Entry[] {
    const [keys, prefix] = [(this.#sortedKeys ??= [...this.#entries.keys()].sort()), nameKey(start)];
    let [low, high] = [0, keys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((keys[middle] as string) < prefix) low = middle + 1;
      else high = middle;
    }
    const found = keys.slice(low, low + count).filter((key) => key.startsWith(prefix));
    return found.flatMap((key) => this.#entries.get(key)?.[0] ?? []);
  }

  /** The entities whose name this is a misspelling or a part of. */
  near(name: string): Candidate[] {
    const typed = wordsOf(name).map(({ text }) => text);
    const matches = this.#nearest(name, NEAR_KEYS).flatMap((entry) => {
      const words = wordsOf(entry.name).map(({ text }) => text);
      // A name that lacks only its article is as good as whole.
      const whole = words.length === typed.length + 1 && /^(?:the|an?)$/.test(words[0] ?? "");
      if (isPart(typed, words)) return { ...entry, match: "partial" as MatchKind, extra: whole ? 2 : 0 };
      return isTypo(typed, words) ? { ...entry, match: "typo" as MatchKind } : [];
    });
    return candidatesOf(matches);
  }

  /** Names that look somewhat like this one, to offer when it is unknown. */
  suggest(name: string, count: number): string[] {
    return [...new Set(this.#nearest(name, count).map((entry) => entry.name))].slice(0, count);
  }

  #nearest(name: string, count: number): Entry[] {
    this.#grams ??= new GramIndex([...this.#entries.keys()]);
    return this.#grams.nearest(nameKey(name), count).flatMap((key) => this.#entries.get(key) ?? []);
  }
}

/** Takes in the punctuation that a name begins or ends with, where the text has it too. */
function matchAt(text: string, words: Span, entries: readonly Entry[]): NameMatch {
  const placed = entries.map((entry) => {
    const own = wordsOf(entry.name);
    const start = Math.max(0, words.start - (own[0]?.start ?? 0));
    const end = words.end + entry.name.length - (own.at(-1)?.end ?? entry.name.length);
    const exact = normaliseName(text.slice(start, end)) === normaliseName(entry.name);
    return { ...entry, span: exact ? { start, end } : words, exact };
  });
  const length = ({ span }: { span: Span }): number => span.end - span.start;
  const { span } = placed.reduce((longest, entry) => (length(entry) > length(longest) ? entry : longest));
  const matches = placed.map((entry) => ({
    ...entry,
    match: entry.exact && length(entry) === length({ span }) ? ("exact" as const) : ("loose" as const),
  }));
  return { ...span, candidates: candidatesOf(matches) };
}
