import { unwrapLines } from "../unwrap-lines.js";
import { commonest } from "./commonest.js";
import type { PdfLine } from "./page-lines.js";

/** As a ratio of sizes. Code within a paragraph is often set a tenth smaller. */
const SIZE_CHANGE = 1.15;
/** As a ratio to the size of the body text. */
const FOOTNOTE_SIZE = 0.93;
/** As a ratio to the usual leading. */
const PARAGRAPH_GAP = 1.25;

/** Spacing and type size part the lines first; their wording and width settle the rest. */
export function findParagraphs(lines: readonly PdfLine[]): PdfLine[][] {
  const leading = usualLeading(lines);
  const bodySize = commonest(lines, "size");
  const isSmall = ({ size }: PdfLine) => size < FOOTNOTE_SIZE * bodySize;
  const runs: PdfLine[][] = [];
  let bodyRun: PdfLine[] | undefined;
  let previous: PdfLine | undefined;
  let run: PdfLine[] | undefined;
  for (const line of lines) {
    const isNewColumn = line.page !== previous?.page || line.y > previous.y;
    // The body goes on from where it stopped, above the footnotes.
    if (isNewColumn && !isSmall(line) && bodyRun?.at(-1)?.page === previous?.page) run = bodyRun;
    const last = run?.at(-1);
    const isClose =
      last && (isNewColumn || last.y - line.y <= PARAGRAPH_GAP * leading * Math.max(line.size, last.size));
    if (!run || !isClose || !isAlike(last, line)) {
      run = [];
      runs.push(run);
    }
    run.push(line);
    if (!isSmall(line)) bodyRun = run;
    previous = line;
  }
  return runs.flatMap(unwrapLines);
}

function isAlike(a: PdfLine, b: PdfLine): boolean {
  return !a.isTableRow && !b.isTableRow && Math.max(a.size, b.size) <= SIZE_CHANGE * Math.min(a.size, b.size);
}

/** In ems. It is measured where a line surely goes on from the last, if any does, since paragraphs may be short. */
function usualLeading(lines: readonly PdfLine[]): number {
  const steps = lines.flatMap((line, index) => {
    const last = lines[index - 1];
    if (last?.page !== line.page || last.y <= line.y || !isAlike(last, line)) return [];
    const goesOn = /^\p{Ll}/u.test(line.text) || /[\p{Script=Han}，、]$/u.test(last.text);
    return [{ ems: (last.y - line.y) / line.size, goesOn }];
  });
  const sure = steps.filter(({ goesOn }) => goesOn);
  const sorted = (sure.length > 0 ? sure : steps).map(({ ems }) => ems).sort((a, b) => a - b);
  return sorted[Math.floor((sorted.length - 1) / 2)] ?? 0;
}
