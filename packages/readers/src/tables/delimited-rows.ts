import { pipeline, Readable } from "node:stream";
import { AskgraphError } from "#facts";
import { CsvError, parse, type Options } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import type { Fault, Rows } from "../rows.js";
import type { Input } from "../source.js";
import { streamText } from "../text/read-text.js";
import { LINE_BREAK, streamLines } from "../text/stream-lines.js";
import type { GridRow } from "./grid.js";

const MOST_ROW_BYTES = 2 ** 24;
const BATCH = 500;

export function csvOptions(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  };
}

/** Rows as spreadsheets write them, where a quoted field may hold delimiters and line breaks. */
export function quotedRows(input: Input, delimiter: string): Rows<GridRow> {
  return async function* () {
    let line = 1;
    // Lines are counted as rows are parsed, so that the count is right when a fault discards the rows in the buffer.
    const onRecord = ({ record, raw }: { record: string[]; raw: string }) => {
      const first = line;
      const breaks = record.reduce((sum, cell) => sum + cell.split(LINE_BREAK).length - 1, 0);
      line += breaks + 1;
      return breaks === 0 || isWellQuoted(raw, delimiter) ? gridRow(first, record) : lineByLine(first, raw, delimiter);
    };
    const options = { ...csvOptions(delimiter), raw: true, max_record_size: MOST_ROW_BYTES, on_record: onRecord };
    // The library's types do not follow what `raw` does to a record.
    const parser = pipeline(Readable.from(streamText(input)), parse(options as unknown as Options), () => undefined);
    const batch: (GridRow | Fault)[] = [];
    try {
      for await (const rows of parser as AsyncIterable<(GridRow | Fault)[]>) {
        for (const row of rows) batch.push(row);
        if (batch.length >= BATCH) yield batch.splice(0);
      }
    } catch (cause) {
      if (!(cause instanceof CsvError)) throw cause;
      const reason = ["CSV_QUOTE_NOT_CLOSED", "CSV_MAX_RECORD_SIZE"].includes(cause.code)
        ? "a quote opens and is never closed"
        : cause.message;
      throw new AskgraphError("bad_input", `${input.name}, line ${line}: ${reason}, so the rest cannot be read.`, {
        cause,
      });
    }
    yield batch;
  };
}

/** One row a line, as files of triples are written: a quote there is part of a name unless it encloses the field. */
export function plainRows(input: Input, delimiter: string): Rows<GridRow> {
  const unquote = (cell: string) =>
    /^\s*"(?:[^"]|"")*"\s*$/.test(cell) ? cell.trim().slice(1, -1).replaceAll('""', '"') : cell;
  return async function* () {
    for await (const lines of streamLines(input))
      yield lines.flatMap(({ line, text }) => gridRow(line, text.split(delimiter).map(unquote)));
  };
}

function gridRow(line: number, record: readonly string[]): GridRow[] {
  const cells = record.map((cell) => cell.trim().replace(/\r\n?/g, "\n"));
  return cells.some((cell) => cell !== "") ? [{ line, cells }] : [];
}

function isWellQuoted(raw: string, delimiter: string): boolean {
  try {
    parseAll(raw, { ...csvOptions(delimiter), relax_quotes: false });
    return true;
  } catch {
    return false;
  }
}

/** A stray quote has swallowed the rows after it, which are recovered by reading each line alone. */
function lineByLine(first: number, raw: string, delimiter: string): (GridRow | Fault)[] {
  return raw.split(LINE_BREAK).flatMap((text, index): (GridRow | Fault)[] => {
    try {
      return gridRow(first + index, parseAll(text, csvOptions(delimiter))[0] ?? []);
    } catch {
      return [{ line: first + index, cause: "a quote opens and is not closed" }];
    }
  });
}
