import { type Parser, questionTerms, stepLogit } from "#answering";
import type { Span } from "#facts";
import { argmax, logSoftmax } from "#models";
import type { Choice, Example, Group } from "./example.js";

export interface Outcome {
  readonly example: Example;
  readonly mentions: readonly Span[];
  readonly subjectExact: boolean;
  readonly kindRight: boolean;
  readonly countRight: boolean;
  /** For each hop, from the subject on: the gold choice's logit, then its rivals'. */
  readonly logits: readonly (readonly number[])[];
  /** The choice made at each hop. */
  readonly chosen: readonly Choice[];
}

export interface ParserScores {
  readonly questions: number;
  readonly subjectExact: number;
  readonly kind: number;
  /** Of the questions that follow a path: the right number of hops, and each hop first among its rivals. */
  readonly path: number;
}

/** Runs the parser alone, with no graph and no lexicon. */
export async function parseGroups(parser: Parser, groups: readonly Group[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { predicates, examples } of groups) {
    const encoded: Awaited<ReturnType<Parser["encodePredicate"]>>[] = [];
    for (const predicate of predicates) encoded.push(await parser.encodePredicate(predicate));
    for (const example of examples) {
      const parse = await parser.parse(example.text);
      if (!parse) throw new RangeError(`Too long for the parser: ${example.text}`);
      const { mentions } = parse;
      const terms = questionTerms(example.text, mentions[0]);
      const choices = example.hops.map(({ gold, rivals }) => [gold, ...rivals]);
      const logits = choices.map((own, hop) =>
        own.map(({ predicate, inverse }) => {
          const [query, name] = [parse.hops[choices.length - 1 - hop], encoded[predicate]];
          return query && name ? stepLogit(query, name, inverse, terms) : -Infinity;
        }),
      );
      const expected = example.mentions.toSorted((a, b) => a.start - b.start);
      outcomes.push({
        example,
        mentions,
        subjectExact:
          mentions.length === expected.length &&
          expected.every(({ start, end }, index) => mentions[index]?.start === start && mentions[index].end === end),
        kindRight: (parse.kinds.get(example.kind) ?? 0) === Math.max(...parse.kinds.values()),
        countRight: argmax(parse.hopCounts) === choices.length - 1,
        logits,
        // A tie goes to the rival, so that the gold choice gains nothing from standing first.
        chosen: logits.flatMap((own, hop) => choices[hop]?.[own.lastIndexOf(Math.max(...own))] ?? []),
      });
    }
  }
  return outcomes;
}

export function share<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(holds).length / items.length;
}

export function hopsRight({ example, chosen }: Outcome): boolean {
  return example.hops.every(({ gold }, hop) => chosen[hop] === gold);
}

export function scoreOutcomes(outcomes: readonly Outcome[]): ParserScores {
  const withPath = outcomes.filter(({ logits }) => logits.length > 0);
  return {
    questions: outcomes.length,
    subjectExact: share(outcomes, ({ subjectExact }) => subjectExact),
    kind: share(outcomes, ({ kindRight }) => kindRight),
    path: share(withPath, (outcome) => outcome.countRight && hopsRight(outcome)),
  };
}

/** The temperature under which the gold hops are likeliest. */
export function fitTemperature(outcomes: readonly Outcome[]): number {
  const hops = outcomes.flatMap(({ logits }) => logits);
  const temperatures = Array.from({ length: 26 }, (_, index) => (5 + index) / 10);
  const likelihoods = temperatures.map((temperature) =>
    hops.reduce((sum, logits) => sum + (logSoftmax(logits.map((logit) => logit / temperature))[0] ?? 0), 0),
  );
  return temperatures[argmax(likelihoods)] ?? 1;
}
