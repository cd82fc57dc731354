import { AskgraphError } from "#facts";
import type { Block } from "../document.js";
import { joinLines } from "../join-lines.js";
import { firstSentenceEnd, endsSentence } from "../sentence-ends.js";
import { dropRunningLines } from "./drop-running-lines.js";
import { findParagraphs } from "./find-paragraphs.js";
import { hyphenMender } from "./hyphen-mender.js";
import type { PdfLine } from "./page-lines.js";
import { readPages } from "./read-pages.js";

interface Part {
  readonly page: number;
  readonly lines: string[];
}

export async function pdfBlocks(bytes: Buffer, name: string): Promise<{ blocks: Block[]; pagesWithoutText: number }> {
  const pages = dropRunningLines(await readPages(bytes, name));
  const lines = pages.flat();
  if (lines.length === 0) {
    throw new AskgraphError(
      "bad_input",
      `${name} has no text layer, so it is probably a scan. Add one with an OCR program, such as ocrmypdf.`,
    );
  }
  const mendHyphens = hyphenMender(lines.map(({ text }) => text));
  const blocks = findParagraphs(lines)
    .flatMap(splitByPage)
    .sort((a, b) => a.page - b.page)
    .map(({ page, lines }) => ({ text: joinLines(mendHyphens(lines)), page }));
  return { blocks, pagesWithoutText: pages.filter(({ length }) => length === 0).length };
}

/** Cuts a paragraph after each sentence that runs over a page break, so that the next has its own page. */
function splitByPage(paragraph: readonly PdfLine[]): Part[] {
  const parts: Part[] = [];
  for (const { text, page } of paragraph) {
    const part = parts.at(-1);
    if (!part || (part.page !== page && endsSentence(part.lines.at(-1) ?? "") && !/^\p{Ll}/u.test(text))) {
      parts.push({ page, lines: [text] });
      continue;
    }
    const end = (part.page === page ? undefined : firstSentenceEnd(text)) ?? text.length;
    part.lines.push(text.slice(0, end));
    if (end < text.length) parts.push({ page, lines: [text.slice(end).trim()] });
  }
  return parts;
}
