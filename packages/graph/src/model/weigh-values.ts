import { groupBy, type Evidence } from "#facts";
import type { Claim, StatedValue } from "./claim.js";
import { compareText } from "./compare-text.js";
import { compareEvidence, type SourceOf, tidyEvidence, toEvidence } from "./evidence.js";

export interface WeighedValue {
  readonly value: StatedValue;
  readonly evidence: readonly Evidence[];
  /** Whether the property holds it. It holds the values of the one source whose evidence is best. */
  readonly shown: boolean;
}

/** Every distinct value of an entity, in order, by property key. */
export function weighValues(
  claims: readonly Claim[],
  sourceOf: SourceOf,
  onlyKey?: string,
): Map<string, WeighedValue[]> {
  const stated = claims.flatMap(({ tag, values = [] }) =>
    values
      .filter(([key]) => onlyKey === undefined || key === onlyKey)
      .map(([key, value, citation]) => ({ key, value, evidence: toEvidence(sourceOf(tag), citation) })),
  );
  const weighed = new Map<string, WeighedValue[]>();
  for (const [key, all] of groupBy(stated, (item) => item.key)) {
    const winner = all.reduce((best, item) => (compareEvidence(item.evidence, best.evidence) < 0 ? item : best));
    const values = [...groupBy(all, (item) => JSON.stringify(item.value)).values()].map((same) => ({
      value: same[0].value,
      evidence: tidyEvidence(same.map((item) => item.evidence)),
      shown: same.some((item) => item.evidence.source === winner.evidence.source),
    }));
    weighed.set(
      key,
      values.sort((a, b) => compareValues(a.value, b.value)),
    );
  }
  return weighed;
}

function compareValues(a: StatedValue, b: StatedValue): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return compareText(typeof a, typeof b) || compareText(JSON.stringify(a), JSON.stringify(b));
}
