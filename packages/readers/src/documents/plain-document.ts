import type { Document } from "./document.js";
import { WIDE } from "./join-lines.js";
import { unwrapLines, type MeasuredLine } from "./unwrap-lines.js";

interface PlacedLine extends MeasuredLine {
  /** In UTF-16 units, from the start of the whole text. */
  readonly start: number;
}

const LINE = /(.*)(?:\r\n|[^]|$)/g;
/** A blank line, a rule, or the underline of a heading. */
const DIVIDER = /^[-=_*~─—\s]*$/;
const WIDE_CHARACTERS = new RegExp(WIDE, "gu");

/** The text stays as it is, hard wraps and all, so that offsets point into what the user wrote. */
export function plainDocument(id: string, text: string): Document {
  const passages = [...paragraphsOf(text)].flatMap(unwrapLines).map((lines) => {
    const start = lines[0]?.start ?? 0;
    const last = lines.at(-1);
    return { text: text.slice(start, last && last.start + last.text.length), start };
  });
  return { id, passages, text };
}

function* paragraphsOf(whole: string): Generator<PlacedLine[]> {
  let lines: PlacedLine[] = [];
  for (const { 1: line = "", index } of whole.matchAll(LINE)) {
    const text = line.trim();
    if (DIVIDER.test(text)) {
      yield lines;
      lines = [];
    } else lines.push({ text, start: index + line.indexOf(text), width: widthOf(line.trimEnd()) });
  }
  yield lines;
}

function widthOf(line: string): number {
  return line.replace(WIDE_CHARACTERS, "  ").length;
}
