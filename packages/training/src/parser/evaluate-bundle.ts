import { openParser, type TextFile } from "#answering";
import type { Span } from "#facts";
import { intentGroup, intentsOf, parseIntentRows } from "../data/intent-rows.js";
import { hopsRight, parseGroups, share } from "./score-parser.js";

export interface BundleReport {
  readonly rows: number;
  readonly subjectExact: number;
  /** The share of rows whose own intent ranks first among all those of the file. */
  readonly intentAccuracy: number;
  readonly misses: readonly { readonly text: string; readonly expected: string; readonly got: string }[];
}

/** Scores a parser on `[text, intent, tags]` rows, with no graph. */
export async function evaluateBundle({
  bundle,
  file,
}: {
  bundle?: string | undefined;
  file: TextFile;
}): Promise<BundleReport> {
  const rows = parseIntentRows(file);
  const group = intentGroup(rows, intentsOf(rows));
  const outcomes = await parseGroups(await openParser(bundle), [group]);
  const misses = outcomes
    .filter((outcome) => !outcome.subjectExact || !hopsRight(outcome))
    .map(({ example: { text, mentions, hops }, ...got }) => {
      const describe = (spans: readonly Span[], choices: typeof got.chosen): string =>
        [
          ...spans.map(({ start, end }) => `[${text.slice(start, end)}]`),
          ...choices.map(({ predicate, inverse }) => `${inverse ? "^" : ""}${group.predicates[predicate]?.name}`),
        ].join(" ");
      const gold = hops.map((hop) => hop.gold);
      return { text, expected: describe(mentions, gold), got: describe(got.mentions, got.chosen) };
    });
  return {
    rows: rows.length,
    subjectExact: share(outcomes, ({ subjectExact }) => subjectExact),
    intentAccuracy: share(outcomes, hopsRight),
    misses,
  };
}
