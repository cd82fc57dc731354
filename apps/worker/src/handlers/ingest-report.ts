import type { Alignment, DocumentFacts, Dropped } from "#extraction";
import type { LoadReport } from "#graph";

export interface Tally {
  documents: number;
  sentences: number;
  /** The mentions of names, dates and numbers that were found, in a fact or not. */
  mentions: number;
  facts: number;
  /** Pages of PDFs that are blank or scanned. */
  pagesWithoutText: number;
  dropped: Dropped;
}

export interface IngestReport extends Tally {
  readonly sources: readonly (LoadReport & Tally)[];
  /** Of the relations and types that these documents have. */
  readonly alignment: Alignment;
}

export function emptyTally(): Tally {
  return {
    documents: 0,
    sentences: 0,
    mentions: 0,
    facts: 0,
    pagesWithoutText: 0,
    dropped: { lowConfidence: 0, unclearReference: 0, notAsserted: 0 },
  };
}

export function addToTally(
  tally: Tally,
  { sentences, entities, triples, dropped }: DocumentFacts,
  pagesWithoutText = 0,
): void {
  tally.documents++;
  tally.pagesWithoutText += pagesWithoutText;
  tally.sentences += sentences;
  tally.mentions += entities.length;
  tally.facts += triples.length;
  for (const reason of Object.keys(dropped) as (keyof Dropped)[]) tally.dropped[reason] += dropped[reason];
}
