import { contains, overlaps, replaceSpan, type Span } from "#facts";
import { type Lexicon, type NameMatch, wordsOf } from "#linking";
import { MASKED_NAME, type Parse, type Parser } from "../parser/index.js";

/** One choice of what the question is about. */
export interface Subject extends NameMatch {
  /** The log of a prior. */
  readonly score: number;
  /** The question as the model reads it with this subject. */
  readonly parse: Parse;
  /** Further names that the model sees in it. */
  readonly others: readonly string[];
}

export interface Subjects {
  readonly subjects: readonly Subject[];
  /** Every known name in the question. */
  readonly names: readonly NameMatch[];
  /** What the tagger takes for the subject, when no known name accounts for it. */
  readonly unknown?: string;
}

/** The tagger is surer than it has reason to be, most of all of names that read like a part of the question. */
const TAGGER_WEIGHT = 0.5;
const TAGGER_FLOOR = -7;
/** A plain question that is read this surely was not swayed by the words of its name. */
const SURE = 0.97;
/** A known name that the tagger rejects by more than this is an ordinary word, or a part of some other name. */
const REJECTED = -3.5;
/** Choices this close to the best get an encoder pass of their own. */
const MARGIN = 2.5;
const MAX_SUBJECTS = 3;

/** A long name does not stand in a question by chance, nor does one with capitals past the question's start. */
function lengthBonus(text: string, { start, end }: Span): number {
  const name = text.slice(start, end);
  const weight = wordsOf(name).reduce((sum, word) => sum + (word.text.length === 1 ? 0.5 : 1), 0);
  const capitals = /(?:^|\s)\p{Ll}|\p{Lo}/u.test(text) ? name.match(/(?<!\p{L})\p{Lu}/gu) ?? [] : [];
  return 1.5 * (weight - 1 + Math.max(0, capitals.length - Number(start === 0)));
}

function sameWords(text: string, a: Span, b: Span): boolean {
  const words = ({ start, end }: Span): string =>
    wordsOf(text.slice(start, end))
      .map((word) => word.text)
      .join(" ");
  return overlaps(a, b) && words(a) === words(b);
}

/** Where the tagger saw the subject elsewhere, or the kind is in doubt, the question is read again with the name hidden. */
export async function parseAround(
  text: string,
  subject: Span,
  first: Parse,
  parser: Parser,
): Promise<Pick<Subject, "parse" | "others">> {
  const agrees = (first.kinds.get("lookup") ?? 0) >= SURE && first.mentions.some((mention) => sameWords(text, mention, subject));
  const read = agrees ? text : replaceSpan(text, subject, MASKED_NAME);
  const place = agrees ? subject : { start: subject.start, end: subject.start + MASKED_NAME.length };
  const parse = agrees ? first : ((await parser.parse(read)) ?? first);
  const others = parse.mentions.filter((mention) => !overlaps(mention, place));
  return { parse, others: others.map(({ start, end }) => read.slice(start, end)) };
}

/** Weighs the tagger's mentions and the lexicon's names against each other. */
export async function findSubjects(text: string, parse: Parse, lexicon: Lexicon, parser: Parser): Promise<Subjects> {
  const names = lexicon.scan(text);
  const unmatched = parse.mentions.filter(
    (mention) => !names.some((name) => contains(name, mention) || sameWords(text, name, mention)),
  );
  const near = unmatched
    .map((mention) => ({ ...mention, candidates: lexicon.near(text.slice(mention.start, mention.end)) }))
    .filter(({ candidates }) => candidates.length > 0);

  const scored = [...names, ...near].map((name) => {
    const elsewhere = parse.mentions.filter((mention) => !overlaps(mention, name));
    const tagged = Math.max(parse.scoreMentions([name]), parse.scoreMentions([name, ...elsewhere]));
    // A capitalised word or a number that the tagger joins to a known name makes it another name: "Heat 2".
    const rest = unmatched
      .filter((mention) => contains(mention, name))
      .map(({ start, end }) => text.slice(Math.max(start, 1), name.start) + text.slice(name.end, end));
    const outgrown = rest.some((words) => /[\p{Lu}\p{N}]/u.test(words)) ? -10 : 0;
    const prior = name.candidates[0]?.score ?? 0;
    return { ...name, score: Math.max(TAGGER_FLOOR, TAGGER_WEIGHT * tagged) + lengthBonus(text, name) + outgrown, prior };
  });
  const total = ({ score, prior }: (typeof scored)[number]): number => score + prior;
  const least = Math.max(parse.mentions.length > 0 ? REJECTED : -Infinity, ...scored.map((name) => total(name) - MARGIN));
  const chosen = scored.filter((name) => total(name) >= least).sort((a, b) => total(b) - total(a));

  const subjects: Subject[] = [];
  for (const name of chosen.slice(0, MAX_SUBJECTS)) subjects.push({ ...name, ...(await parseAround(text, name, parse, parser)) });
  const [mention] = parse.mentions;
  return { subjects, names, ...(subjects.length === 0 && mention && { unknown: text.slice(mention.start, mention.end) }) };
}
