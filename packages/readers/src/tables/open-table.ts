import { AskgraphError } from "#facts";
import type { TableMapping } from "../mapping.js";
import type { DataRecord } from "../records/data-record.js";
import { openRecords, type Part } from "../records/open-records.js";
import { mapRows, type Fault } from "../rows.js";
import type { Input } from "../source.js";
import { findHeader } from "./find-header.js";
import { commonest, fieldCount, type Grid, type GridRow } from "./grid.js";

const TOTAL = /^((grand |sub)?totals?|合计|总计|小计):?$/i;

export async function openTable(
  input: Input,
  grid: Grid,
  opening: readonly GridRow[],
  mapping: TableMapping,
): Promise<Part> {
  const header = headerOf(opening, mapping, input.name);
  const headerRow = header?.line ?? 0;
  const body = opening.filter(({ line }) => line > headerRow);
  const usualWidth = commonest(body.map(({ cells }) => cells.length));
  const titles = header?.cells.map((cell) => String(cell).replace(/\s+/g, " ")) ?? Array<string>(usualWidth).fill("");
  const headings = titles.map((title, index) => title || `column ${index + 1}`);
  // Some programs end every row, or only the header, with a delimiter. One longer row alone may have shifted.
  const padded =
    usualWidth > titles.length && body.every(({ cells }) => cells.slice(titles.length, usualWidth).join("") === "");
  const width =
    padded || (usualWidth < titles.length && titles.slice(usualWidth).join("") === "") ? usualWidth : titles.length;
  const inSheet = grid.sheet === undefined ? {} : { sheet: grid.sheet };

  const rows = mapRows(grid.rows, ({ line, cells }): DataRecord | Fault | undefined => {
    if (line <= headerRow || (header && titles.every((title, index) => title === cells[index]))) return undefined;
    if (cells.length !== width || cells.slice(titles.length).join("") !== "") {
      const last = line + cells.join().split("\n").length - 1;
      const extent = last > line ? `, and a quote carries it on to line ${last}` : "";
      return { line, ...inSheet, cause: `it has ${fieldCount(cells)} where the header has ${titles.length}${extent}` };
    }
    if (isTotal(cells)) return { line, ...inSheet, cause: "it is a total, not a record" };
    const fields = headings
      .map((heading, index) => ({ heading, value: cells[index] ?? "" }))
      .filter(({ value }) => value !== "");
    return { line, place: { row: line, ...inSheet }, fields };
  });

  const used = headings.filter(
    (_, index) => titles[index] !== "" || body.some(({ cells }) => (cells[index] ?? "") !== ""),
  );
  const { decisions, statements } = await openRecords(input, { ...grid, rows, headings: used }, mapping);
  const notes = [
    ...(mapping.headerRow === undefined ? headerDoubts(titles, headerRow) : []),
    ...(decisions.notes ?? []),
  ];
  return { decisions: { headerRow, ...decisions, ...(notes.length > 0 && { notes }) }, statements };
}

function headerOf(opening: readonly GridRow[], { headerRow }: TableMapping, file: string): GridRow | undefined {
  if (headerRow === undefined) return findHeader(opening);
  const header = opening.find(({ line }) => line === headerRow);
  if (header || headerRow === 0) return header;
  throw new AskgraphError(
    "bad_input",
    `The mapping's "headerRow" is ${headerRow}, but ${file} has no header on that row.`,
  );
}

/** A firm may be called Total, but its row then has other words in it. */
function isTotal(cells: GridRow["cells"]): boolean {
  const worded = cells.filter((cell) => typeof cell === "string" && /\p{L}/u.test(cell));
  return worded.length === 1 && TOTAL.test(String(worded[0]));
}

function headerDoubts(titles: readonly string[], headerRow: number): string[] {
  const figure = titles.find((title) => /^-?\d[\d.,/-]*$/.test(title));
  if (figure === undefined) return [];
  return [
    `Row ${headerRow} is taken for the header although it holds "${figure}". If there is none, set "headerRow" to 0 in a mapping file.`,
  ];
}
