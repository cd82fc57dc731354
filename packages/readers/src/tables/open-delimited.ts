import { AskgraphError } from "#facts";
import { extensionOf } from "../format-of.js";
import { firstRows } from "../rows.js";
import type { Input, Source } from "../source.js";
import { streamLines } from "../text/stream-lines.js";
import { openTriples } from "../triples/open-triples.js";
import { typeFromFile } from "../type-name.js";
import { plainRows, quotedRows } from "./delimited-rows.js";
import { findDelimiter } from "./find-delimiter.js";
import { OPENING_ROWS, type Grid } from "./grid.js";
import { openTable } from "./open-table.js";
import { holdsTriples, tripleRows } from "./triple-rows.js";

export async function openDelimited(input: Input): Promise<Source> {
  const { mapping, name } = input;
  const lines = (await firstRows(() => streamLines(input), OPENING_ROWS)).map(({ text }) => text);
  // UTF-16 with no byte-order mark passes for UTF-8 that is half zero bytes.
  if (lines[0]?.includes("\0")) {
    throw new AskgraphError(
      "bad_input",
      `${name} is not UTF-8 text. If it is UTF-16, say so with --encoding utf-16le.`,
    );
  }
  const delimiter = mapping.delimiter ?? findDelimiter(lines);
  const isText = extensionOf(name) === ".txt";
  const grid: Grid = {
    rows: quotedRows(input, delimiter),
    type: typeFromFile(name),
    // Spreadsheets write semicolons where the comma is the decimal mark, though not only there.
    decimal: delimiter === ";" ? undefined : ".",
  };

  const tripleGrid = delimiter === "," || delimiter === ";" ? grid : { ...grid, rows: plainRows(input, delimiter) };
  const opening = await firstRows(tripleGrid.rows, OPENING_ROWS);
  if (opening.length === 0) throw new AskgraphError("bad_input", `${name} is empty.`);
  const meantAsTable = mapping.format === "csv" || (mapping.type ?? mapping.headerRow) !== undefined;
  if (isText && !meantAsTable && mapping.format === undefined && isRunningText(lines, delimiter)) {
    throw new AskgraphError(
      "bad_input",
      `${name} holds neither triples nor a table. If it is a table, set "format" to "csv" in a mapping file.`,
    );
  }
  if (mapping.format === "triples" || (!meantAsTable && holdsTriples(opening, isText || delimiter.startsWith("|")))) {
    const { decisions, statements } = await openTriples(input, tripleRows(tripleGrid, opening), mapping, grid.decimal);
    return { decisions: { format: "triples", delimiter, ...decisions }, statements };
  }
  const { decisions, statements } = await openTable(input, grid, await firstRows(grid.rows, OPENING_ROWS), mapping);
  return { decisions: { format: "csv", delimiter, ...decisions }, statements };
}

function isRunningText(lines: readonly string[], delimiter: string): boolean {
  const filled = lines.filter((line) => line.trim() !== "");
  const unlike = filled.filter((line) => !line.includes(delimiter) || (delimiter === "," && /, .*[.!?]$/.test(line)));
  return unlike.length > filled.length / 2;
}
