import { endsInStop } from "../sentence-ends.js";
import type { PdfLine } from "./page-lines.js";

type Page = readonly PdfLine[];

const PAGE_NUMBER =
  /^[-–—\s]*(?:(?:[Pp]age|PAGE|第)?\s*\d{1,3}\s*[页頁]?(?:\s*(?:of|\/|[,，]?\s*共)\s*\d+\s*[页頁]?)?|[ivx]{1,5})[-–—\s]*$/;
const MOST_RUNNING_LINES = 3;
/** Left and right pages may have headers of their own. */
const NEIGHBOURS = [-2, -1, 1, 2];
/** In ems, from baseline to baseline. */
const MARGIN_GAP = 2;

/** Removes headers, footers and page numbers, a line at a time from the top and from the bottom of the pages. */
export function dropRunningLines(pages: readonly Page[]): readonly Page[] {
  for (let round = 0; round < MOST_RUNNING_LINES; round++) pages = dropEdge(dropEdge(pages, "top"), "bottom");
  return pages;
}

function dropEdge(pages: readonly Page[], side: "top" | "bottom"): Page[] {
  const edges = pages.map((lines) => {
    const [line, inner] = lines.toSorted((a, b) => (side === "top" ? b.y - a.y : a.y - b.y));
    return { line, keys: line && inner ? keysOf(line, inner).map((key) => `${Math.round(line.size)} ${key}`) : [] };
  });
  return edges.map(({ line, keys }, index) => {
    const recurs = NEIGHBOURS.some((step) => edges[index + step]?.keys.some((key) => keys.includes(key)));
    const isRunning = recurs || PAGE_NUMBER.test(line?.text ?? "");
    return (pages[index] ?? []).filter((other) => !(isRunning && other === line));
  });
}

/** What a running line would share with its like on a nearby page: its text, or a number that counts the pages. */
function keysOf({ text, page, y, size }: PdfLine, inner: PdfLine): string[] {
  const standsApart = Math.abs(y - inner.y) > MARGIN_GAP * size;
  if (endsInStop(text)) return standsApart ? [text] : [];
  const counting = [...text.matchAll(/\d+/g)].flatMap(({ 0: digits, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + digits.length)];
    const offset = `\n${Number(digits) - page}\n`;
    // The title beside a page number changes with the chapter.
    return standsApart && (before === "" || after === "") ? [`${offset}${Math.round(y)}`] : [before + offset + after];
  });
  return [text, ...counting];
}
