/** One paragraph, heading, list item or table row. No sentence runs across two passages. */
export interface Passage {
  readonly text: string;
  /** In UTF-16 units, from the start of the document's text. */
  readonly start: number;
  /** From 1, in PDFs only: the page on which the passage starts. */
  readonly page?: number;
}

export interface Document {
  /** A corpus may give a number, and gets the same back. */
  readonly id: string | number;
  /** From 1: the line, in a JSON Lines corpus. */
  readonly row?: number;
  readonly passages: readonly Passage[];
  readonly text: string;
  /** Of a PDF: how many pages are blank or scanned. */
  readonly pagesWithoutText?: number;
}

/** A passage that has no place in a text yet. */
export type Block = Omit<Passage, "start">;

/** Stands between the cells of a table row. A space would run two names into one. */
export const CELL_SEPARATOR = "; ";

const BLOCK_SEPARATOR = "\n\n";

export function documentOf(id: string, blocks: readonly Block[]): Document {
  let start = 0;
  const passages = blocks.map((block) => {
    const passage = { ...block, start };
    start += block.text.length + BLOCK_SEPARATOR.length;
    return passage;
  });
  return { id, passages, text: blocks.map(({ text }) => text).join(BLOCK_SEPARATOR) };
}
