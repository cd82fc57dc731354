import type { TextFile } from "#answering";
import { openExtractor, type Reading, REFERENCE, thresholdFor } from "#extraction";
import type { LabelledText } from "./labelled-text.js";
import { readLabelled } from "./read-labelled.js";
import { type Scores, scoresOf } from "./score-documents.js";

export interface ExtractorReport {
  readonly texts: number;
  /** Strict where the file has spans and types, and else by exact names. */
  readonly entities: Scores;
  readonly relations: Scores;
  readonly misses: readonly {
    readonly text: string;
    readonly missed: readonly string[];
    readonly wrong: readonly string[];
  }[];
}

type Mention = { readonly start: number; readonly end: number; readonly type?: string | undefined };
type Compared = Record<"gold" | "found", ReadonlySet<string>>;

function compare(
  { text, mentions, facts }: LabelledText,
  reading: Reading,
  threshold: number,
  strict: boolean,
): Record<"entities" | "relations", Compared> {
  const show = (mention: Mention | undefined): string =>
    mention ? text.slice(mention.start, mention.end) + (strict ? ` (${mention.type} at ${mention.start})` : "") : "";
  const goldEnd = (entity: number): string => show(mentions.find((mention) => mention.entity === entity));
  const isName = (mention: Mention | undefined): boolean => mention?.type !== REFERENCE;
  const found = reading.relations
    .filter(
      ({ subject, object, confidence }) =>
        confidence >= threshold && isName(reading.mentions[subject]) && isName(reading.mentions[object]),
    )
    .map(({ subject, relation, object }) => [
      show(reading.mentions[subject]),
      relation,
      show(reading.mentions[object]),
    ]);
  const gold = facts.map(({ subject, relation, object }) => [goldEnd(subject), relation, goldEnd(object)]);
  const asSet = (triples: string[][]): Set<string> => new Set(triples.map((triple) => triple.join(" | ")));
  return {
    // A list of triples says nothing of the names outside them.
    entities: {
      gold: new Set(mentions.filter(isName).map(show)),
      found: new Set(
        strict
          ? reading.mentions.filter((own) => isName(own) && own.confidence >= 0.5).map(show)
          : found.flatMap(([subject = "", , object = ""]) => [subject, object]),
      ),
    },
    relations: { gold: asSet(gold), found: asSet(found) },
  };
}

const without = (all: ReadonlySet<string>, others: ReadonlySet<string>): string[] =>
  [...all].filter((own) => !others.has(own));

function microScores(all: readonly Compared[]): Scores {
  const sum = (count: (own: Compared) => number): number => all.reduce((total, own) => total + count(own), 0);
  return scoresOf(
    sum(({ gold, found }) => gold.size - without(gold, found).length),
    sum(({ found }) => found.size),
    sum(({ gold }) => gold.size),
  );
}

/** Each text is read whole, as it is in training. */
export function scoreLabelled(
  texts: readonly LabelledText[],
  readings: readonly Reading[],
  threshold: (text: string) => number,
): ExtractorReport {
  const strict = texts.some(({ mentions }) => mentions.some(({ type }) => type !== undefined));
  const compared = texts.map((own, index) => ({
    text: own.text,
    ...compare(own, readings[index] as Reading, threshold(own.text), strict),
  }));
  const misses = compared.map(({ text, relations: { gold, found } }) => ({
    text,
    missed: without(gold, found),
    wrong: without(found, gold),
  }));
  return {
    texts: texts.length,
    entities: microScores(compared.map(({ entities }) => entities)),
    relations: microScores(compared.map(({ relations }) => relations)),
    misses: misses.filter(({ missed, wrong }) => missed.length + wrong.length > 0),
  };
}

export async function evaluateExtractor({
  bundle,
  file,
}: {
  bundle?: string | undefined;
  file: TextFile;
}): Promise<ExtractorReport> {
  const texts = readLabelled(file);
  const { read, manifest } = await openExtractor(bundle);
  return scoreLabelled(texts, await read(texts.map(({ text }) => text)), (text) =>
    thresholdFor(text, manifest.thresholds),
  );
}
