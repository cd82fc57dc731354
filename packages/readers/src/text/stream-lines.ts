import { streamText, type TextFile } from "./read-text.js";

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

export const LINE_BREAK = /\r\n|\n|\r/;

/** The lines of a file without their line breaks, a chunk's worth at a time. */
export async function* streamLines(file: TextFile): AsyncGenerator<Line[]> {
  let line = 0;
  let pending = "";
  for await (const chunk of streamText(file)) {
    // A carriage return at the end of a chunk may be half of a CRLF.
    const end = Math.max(chunk.lastIndexOf("\n"), chunk.slice(0, -1).lastIndexOf("\r")) + 1;
    if (end === 0) {
      pending += chunk;
      continue;
    }
    const texts = (pending + chunk.slice(0, end)).split(LINE_BREAK).slice(0, -1);
    pending = chunk.slice(end);
    yield texts.map((text) => ({ line: ++line, text }));
  }
  if (pending !== "") yield pending.split(LINE_BREAK).map((text) => ({ line: ++line, text }));
}
