import type { StepKey } from "#facts";
import { logSoftmax } from "#models";
import type { Catalog } from "../catalog.js";
import { type Parse, stepLogit } from "../parser/index.js";

/** How well each step of the catalog fits each hop of a question, as log-probabilities. */
export interface HopScores {
  /** For one, two and three hops. */
  readonly lengths: readonly number[];
  /** By `CatalogStep.index`, for a hop counted from the subject. The last is for a predicate that the graph lacks. */
  hop(length: number, index: number): readonly number[];
}

/** What a last step gains when the question mentions one of its values. */
const MENTIONED = 3;

export function scoreHops(
  parse: Parse,
  terms: ReadonlySet<string>,
  catalog: Catalog,
  temperature: number,
  mentioned?: ReadonlySet<StepKey>,
): HopScores {
  const slots = parse.hops.map((hop, fromEnd) => {
    const logits = catalog.steps.map(
      ({ key, predicate, inverse }) =>
        stepLogit(hop, predicate, inverse, terms) + (fromEnd === 0 && mentioned?.has(key) ? MENTIONED : 0),
    );
    return logSoftmax([...logits, hop.missing].map((logit) => logit / temperature));
  });
  return {
    lengths: logSoftmax(parse.hopCounts.map((logit) => logit / temperature)),
    hop: (length, index) => slots[length - 1 - index] ?? [],
  };
}
