import { buffer } from "node:stream/consumers";
import { AskgraphError } from "#facts";
import readWorkbook from "read-excel-file/node";
import { openSheets, type Sheet } from "../open-sheets.js";
import type { Input, Source } from "../source.js";
import { explainReadFault, streamBytes } from "../text/read-text.js";
import { openTriples } from "../triples/open-triples.js";
import { typeFromFile, typeFromTitle } from "../type-name.js";
import { storedNumber } from "../values/parse-number.js";
import type { Scalar } from "../values/read-literal.js";
import { filledCells, OPENING_ROWS, type Grid } from "./grid.js";
import { openTable } from "./open-table.js";
import { holdsTriples, tripleRows } from "./triple-rows.js";

const ABOUT = /^(read ?me|about|notes?|info|instructions|cover|contents|legend|说明|备注|目录)$/i;

export async function openWorkbook(input: Input): Promise<Source> {
  const sheets = (await loadSheets(input)).flatMap(({ sheet, data }): Sheet[] => {
    const rows = data
      .map((cells, index) => ({ line: index + 1, cells: cells.map(scalarOf) }))
      .filter((row) => filledCells(row) > 0);
    if (rows.length === 0) return [];
    const grid: Grid = {
      rows: () => [rows],
      sheet,
      type: typeFromTitle(sheet) ?? typeFromFile(input.name),
      decimal: ".",
    };
    const opening = rows.slice(0, OPENING_ROWS);
    const open: Sheet["open"] = (mapping) =>
      (mapping.type ?? mapping.headerRow) === undefined && holdsTriples(opening, false)
        ? openTriples(input, tripleRows(grid, opening), mapping, grid.decimal)
        : openTable(input, grid, opening, mapping);
    const describes = ABOUT.test(sheet.trim()) && rows.every((row) => filledCells(row) <= 2);
    return [{ name: sheet, open, ...(describes && { doubt: "It seems to describe the workbook." }) }];
  });
  if (sheets.length === 0) throw new AskgraphError("bad_input", `${input.name} is empty.`);
  return openSheets(input, "xlsx", sheets);
}

async function loadSheets(input: Input) {
  const bytes = await buffer(streamBytes(input)).catch((error: unknown) => {
    throw explainReadFault(error, input.name);
  });
  try {
    return await readWorkbook(bytes, { parseNumber: storedNumber });
  } catch (cause) {
    const message = `${input.name} is not a workbook that can be read (${(cause as Error).message}). Save it again as .xlsx, with no password.`;
    throw new AskgraphError("bad_input", message, { cause });
  }
}

function scalarOf(cell: Scalar | Date | null): Scalar {
  // Excel shows 15 digits, and what it stores beyond them is the noise of binary fractions.
  if (typeof cell === "number") return Number(cell.toPrecision(15));
  if (typeof cell === "string") return cell.trim();
  if (cell === null || typeof cell === "boolean") return cell ?? "";
  if (Number.isNaN(cell.getTime())) return "";
  // A workbook's times have no zone, and a time of day alone falls on its day zero.
  const moment = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().slice(0, 19);
  return moment.startsWith("1899-12-3") ? moment.slice(11) : moment.replace("T00:00:00", "");
}
