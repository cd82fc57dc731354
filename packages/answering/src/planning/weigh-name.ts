import { contains, overlaps, schemaWords, type Span } from "#facts";
import { type NameMatch, wordsOf } from "#linking";
import type { Parse } from "../parser/index.js";

/** The tagger is surer than it has reason to be, most of all of names that read like a part of the question. */
const TAGGER_WEIGHT = 0.5;
/** The least that the tagger's opinion can be: of a name that takes in one of its mentions, and of any other. */
const FLOORS = { backed: -1, unbacked: -7 };

function spelling(text: string, { start, end }: Span): string {
  return wordsOf(text.slice(start, end))
    .map((word) => word.text)
    .join(" ");
}

/** Whether the name holds the whole mention, punctuation aside. */
export function covers(text: string, name: Span, mention: Span): boolean {
  return contains(name, mention) || (overlaps(name, mention) && spelling(text, name).includes(spelling(text, mention)));
}

/** Capitals say nothing in a question that has them on every word. */
function capitalsCount(text: string): boolean {
  return /(?:^|\s)\p{Ll}|\p{Lo}/u.test(text);
}

/** A long name does not stand in a question by chance, nor does one with capitals past the question's start. */
function lengthBonus(text: string, { start, end }: Span): number {
  const name = text.slice(start, end);
  const weight = wordsOf(name).reduce((sum, word) => sum + (word.text.length === 1 ? 0.5 : 1), 0);
  const capitals = capitalsCount(text) ? (name.match(/(?<!\p{L})\p{Lu}/gu) ?? []) : [];
  return 1.5 * (weight - 1 + Math.max(0, capitals.length - Number(start === 0)));
}

/** What stands beside the name, inside a mention that holds more than the name. */
function wordsAround(text: string, name: Span, mention: Span): string {
  return `${text.slice(mention.start, name.start)} ${text.slice(name.end, mention.end)}`.trim();
}

/** "Project Apollo" is Apollo, "Ada's boss" starts from Ada, and "Shaolin Soccer actors" ends where its capitals do. */
function leavesNameWhole(words: string, text: string, { start, end, candidates }: NameMatch): boolean {
  if (/^\p{Lu}.* \p{Lu}\S*$/u.test(text.slice(start, end)) && /^[\p{Ll} ]*$/u.test(words)) return true;
  const labels = candidates.flatMap(({ entity }) => entity.labels.map(schemaWords));
  return ["", ...labels].includes(schemaWords(words).replace(/^the\b ?/, "")) || /^['’]s \p{Ll}/u.test(words);
}

/** Whether it is only a piece of a name that the graph lacks: "Heat" in "Heat 2", "Dead Heat" or "heat_wave". */
function isPiece(text: string, name: NameMatch, unknown: readonly Span[]): boolean {
  if (text[name.start - 1] === "_" || text[name.end] === "_") return true;
  const next = capitalsCount(text) ? (/^ \p{Lu}\p{Ll}+/u.exec(text.slice(name.end)) ?? []) : [];
  const around = unknown
    .filter((mention) => overlaps(mention, name))
    .map(({ start, end }) => wordsAround(text, name, { start: Math.max(start, 1), end }));
  return [...next, ...around].some((words) => /[\p{Lu}\p{N}]/u.test(words) && !leavesNameWhole(words, text, name));
}

/**
 * The log-odds that a known name is the subject, by the tagger and by the name's own looks.
 * `unknown` holds the tagger's mentions that no known name covers.
 */
export function weighName(text: string, name: NameMatch, parse: Parse, unknown: readonly Span[]): number {
  const backed = parse.mentions.some(
    (mention) =>
      covers(text, name, mention) ||
      (overlaps(mention, name) && leavesNameWhole(wordsAround(text, name, mention), text, name)),
  );
  // It may stand beside other known names. An unknown one has to be no name at all, or else that is the subject.
  const known = parse.mentions.filter((mention) => !overlaps(mention, name) && !unknown.includes(mention));
  const beside = known.length > 0 ? parse.scoreMentions([name, ...known]) : -Infinity;
  const tagged = TAGGER_WEIGHT * Math.max(parse.scoreMentions([name]), beside);
  const inside = !backed && unknown.some((mention) => overlaps(mention, name));
  // Length is no merit in a name that the tagger takes for a part of a longer one.
  const looks = inside ? -1 : lengthBonus(text, name);
  return Math.max(backed ? FLOORS.backed : FLOORS.unbacked, tagged) + looks - (isPiece(text, name, unknown) ? 10 : 0);
}
