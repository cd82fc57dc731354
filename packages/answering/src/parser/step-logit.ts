import { dot } from "#models";
import type { EncodedPredicate, HopQuery } from "./parser.js";
import { wordOverlap } from "./word-overlap.js";

/** How well a predicate, in one direction, fits one hop of a question with these terms. */
export function stepLogit(
  hop: HopQuery,
  predicate: EncodedPredicate,
  inverse: boolean,
  question: ReadonlySet<string>,
): number {
  return (
    dot(hop.vector, inverse ? predicate.backwards : predicate.forwards) +
    dot(hop.overlapWeights, wordOverlap(predicate.terms, question))
  );
}
