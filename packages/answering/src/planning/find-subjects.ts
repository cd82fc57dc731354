import { overlaps, replaceSpan, type Span } from "#facts";
import type { NameMatch } from "#linking";
import type { Answering } from "../answer-question.js";
import { MASKED_NAME, type Parse, type Parser } from "../parser/index.js";
import { covers, weighName } from "./weigh-name.js";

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

/** A plain question that is read this surely was not swayed by the words of its name. */
const SURE = 0.97;
/** A known name that the tagger rejects by more than this is an ordinary word, or a part of some other name. */
const REJECTED = -2.8;
/** Choices this close to the best get an encoder pass of their own. */
const MARGIN = 2.5;
const MAX_SUBJECTS = 3;

/** Where the tagger saw the subject elsewhere, or the kind is in doubt, the question is read again with the name hidden. */
export async function parseAround(
  text: string,
  subject: Span,
  first: Parse,
  parser: Parser,
): Promise<Pick<Subject, "parse" | "others">> {
  const agrees =
    (first.kinds.get("lookup") ?? 0) >= SURE &&
    first.mentions.some((mention) => covers(text, subject, mention) && covers(text, mention, subject));
  const read = agrees ? text : replaceSpan(text, subject, MASKED_NAME);
  const place = agrees ? subject : { start: subject.start, end: subject.start + MASKED_NAME.length };
  const parse = agrees ? first : ((await parser.parse(read)) ?? first);
  const others = parse.mentions.filter((mention) => !overlaps(mention, place));
  return { parse, others: others.map(({ start, end }) => read.slice(start, end)) };
}

/** Weighs the tagger's mentions and the lexicon's names against each other. */
export async function findSubjects(
  text: string,
  parse: Parse,
  { lexicon, parser, taught }: Pick<Answering, "lexicon" | "parser" | "taught">,
): Promise<Subjects> {
  const names = lexicon.scan(text);
  const unmatched = parse.mentions.filter((mention) => !names.some((name) => covers(text, name, mention)));
  const near = unmatched
    .map((mention) => ({ ...mention, candidates: lexicon.near(text.slice(mention.start, mention.end)) }))
    .filter(({ candidates }) => candidates.length > 0);

  const scored = [...names, ...near].map((name) => ({
    ...name,
    score: Math.max(weighName(text, name, parse, unmatched), taught?.backs(text, name) ?? -Infinity),
  }));
  const total = ({ score, candidates }: (typeof scored)[number]): number => score + (candidates[0]?.score ?? 0);
  const least = Math.max(
    parse.mentions.length > 0 ? REJECTED : -Infinity,
    ...scored.map((name) => total(name) - MARGIN),
  );
  const chosen = scored.filter((name) => total(name) >= least).sort((a, b) => total(b) - total(a));

  const subjects: Subject[] = [];
  for (const name of chosen.slice(0, MAX_SUBJECTS))
    subjects.push({ ...name, ...(await parseAround(text, name, parse, parser)) });
  const [mention] = [...unmatched, ...parse.mentions];
  return {
    subjects,
    names,
    ...(subjects.length === 0 && mention && { unknown: text.slice(mention.start, mention.end) }),
  };
}
