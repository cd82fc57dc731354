import { CELL_SEPARATOR } from "../document.js";
import type { MeasuredLine } from "../unwrap-lines.js";
import { commonest } from "./commonest.js";

export interface PdfLine extends MeasuredLine {
  /** From 1. */
  readonly page: number;
  /** The baseline, in points up the page. */
  readonly y: number;
  /** The size of most of its type, in points. */
  readonly size: number;
  readonly isTableRow: boolean;
}

interface TextItem {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
}

/** A run of text, placed in points along and across its own direction. */
interface Span {
  readonly text: string;
  readonly degrees: number;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
}

/** In ems. */
const WORD_GAP = 0.15;
const CELL_GAP = 2;
const BASELINE_SHIFT = 0.6;

/** Some fonts map common characters to the radicals that look the same. */
const RADICAL = /[\u2e80-\u2fdf]/g;
const TAKES_EXPONENT = /(?:\b10|(?<!\p{L})(?:[kcm]?m|ft))$/u;

export function pageLines(items: readonly TextItem[], page: number): PdfLine[] {
  const spans = items.filter(({ str }) => str.trim() !== "").map(spanOf);
  // Text at another angle is a watermark, a stamp or the label of an axis.
  const degrees = commonest(spans, "degrees");
  const lines: Span[][] = [];
  for (const span of spans.filter((span) => span.degrees === degrees)) {
    const line = lines.at(-1);
    const last = line?.at(-1);
    if (line && last && Math.abs(span.y - last.y) < BASELINE_SHIFT * Math.max(span.size, last.size)) line.push(span);
    else lines.push([span]);
  }
  return lines.map((line) => lineOf(line, page)).filter(({ text }) => text !== "");
}

function spanOf({ str, transform: [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0], width }: TextItem): Span {
  const angle = Math.atan2(b, a);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const left = x * cos + y * sin;
  return {
    text: str.replace(RADICAL, (radical) => radical.normalize("NFKC")),
    // To the nearest ten, since OCR follows the slant of a scan.
    degrees: (Math.round((angle * 18) / Math.PI + 36) % 36) * 10,
    left,
    right: left + width,
    y: y * cos - x * sin,
    size: Math.abs(d * cos - c * sin),
  };
}

function lineOf(spans: readonly Span[], page: number): PdfLine {
  const size = commonest(spans, "size");
  const y = commonest(spans, "y");
  let text = "";
  let isTableRow = false;
  let right: number | undefined;
  for (const span of spans) {
    const gap = Math.abs(span.left - (right ?? span.left)) / size;
    const isAhead = span.left > (right ?? -Infinity);
    right = span.right;
    const isRaisedNumber = span.size < 0.85 * size && span.y > y + 0.15 * size && /^[\d,*†[\]]+$/.test(span.text);
    if (isRaisedNumber && !TAKES_EXPONENT.test(text)) continue;
    // What stands before a gap with no word in it is a bullet or a number, not a cell.
    if (gap > CELL_GAP && /\p{L}/u.test(text)) {
      isTableRow = true;
      text += CELL_SEPARATOR;
    } else if (gap > WORD_GAP && (isAhead || gap > 1)) text += " ";
    text += isRaisedNumber ? `^${span.text}` : span.text;
  }
  const width = ((right ?? 0) - (spans[0]?.left ?? 0)) / (size / 2);
  return { text: text.replace(/\s+/g, " ").trim(), width, page, y, size, isTableRow };
}
