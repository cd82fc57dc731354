import type { Evidence, Place } from "#facts";
import type { Citation } from "./claim.js";
import { compareText } from "./compare-text.js";

/** The name of the source that a tag belongs to. */
export type SourceOf = (tag: string) => string;

/** Fields come in one order, so that equal places have equal JSON. */
export function cite(place: Place, origin: string | undefined): Citation {
  const { row, sheet, document, page, sentence, confidence, model } = place;
  const more = sheet ?? document ?? page ?? sentence ?? confidence ?? model ?? origin;
  return row !== undefined && more === undefined
    ? row
    : { row, sheet, document, page, sentence, confidence, model, origin };
}

export function toEvidence(source: string, citation: Citation): Evidence {
  if (typeof citation === "number") return { source, row: citation };
  const { origin = source, ...place } = citation;
  return { source: origin, ...place };
}

/** Imported before extracted, then the more confident, then by the source's name and the place in it. */
export function compareEvidence(a: Evidence, b: Evidence): number {
  return (
    (b.confidence ?? 2) - (a.confidence ?? 2) ||
    compareText(a.source, b.source) ||
    (a.page ?? 0) - (b.page ?? 0) ||
    (a.row ?? 0) - (b.row ?? 0) ||
    compareText(JSON.stringify(a), JSON.stringify(b))
  );
}

/** Best first, each once. */
export function tidyEvidence(evidence: readonly Evidence[]): Evidence[] {
  return evidence.toSorted(compareEvidence).filter((item, index, all) => {
    const previous = all[index - 1];
    return !previous || compareEvidence(previous, item) !== 0;
  });
}
