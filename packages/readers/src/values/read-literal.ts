import type { Literal } from "#facts";
import type { Column } from "../mapping.js";
import { parseDate, parseSerialDate } from "./parse-date.js";
import { parseNumber } from "./parse-number.js";

/** A value as its file holds it. Delimited text has only strings. */
export type Scalar = string | number | boolean;

const NULLS = new Set([
  "",
  "NULL",
  "null",
  "(null)",
  "\\N",
  "N/A",
  "n/a",
  "#N/A",
  "NaN",
  "nan",
  "<NA>",
  "NaT",
  "-",
  "--",
  "–",
  "—",
]);
const TRUE = /^(true|yes|y|t|1|是|真)$/i;
const FALSE = /^(false|no|n|f|0|否|假)$/i;

export function isNull(value: Scalar): boolean {
  return typeof value === "string" && NULLS.has(value);
}

export function parseBoolean(text: string): boolean | undefined {
  if (TRUE.test(text)) return true;
  return FALSE.test(text) ? false : undefined;
}

/** The values in a cell: none if it is null, several if it is a list. */
export function valuesIn(cell: Scalar, { split, nulls }: Pick<Column, "split" | "nulls">): Scalar[] {
  if (typeof cell !== "string") return [cell];
  if (isNull(cell)) return [];
  const values = split ? splitList(cell, split) : [cell];
  return values.filter((value) => !isNull(value) && !nulls?.includes(value));
}

/** Data frames write a list into a cell as `['a', 'b']`. */
export const BRACKETED_LIST = /^\[\s*(?:(?:'[^']*'|"[^"]*")\s*(?:,\s*)?)*\]$/;

export function splitList(cell: string, separator: string): string[] {
  if (BRACKETED_LIST.test(cell)) return (cell.match(/'[^']*'|"[^"]*"/g) ?? []).map((item) => item.slice(1, -1).trim());
  return cell.split(separator).map((item) => item.trim());
}

/** A value that does not fit its column's type is kept as the text that it is. */
export function readLiteral(value: Scalar, column: Column): Literal {
  const text = String(value);
  if (column.as === "number") {
    const number = typeof value === "number" ? value : parseNumber(text, column.decimal ?? ".", column.unit);
    if (number !== undefined) return { type: "number", value: number };
  } else if (column.as === "date") {
    const date = (column.serial ? parseSerialDate(text) : undefined) ?? parseDate(text, column.dateOrder);
    if (date !== undefined) return { type: "date", value: date };
  } else if (column.as === "boolean") {
    const truth = parseBoolean(text);
    if (truth !== undefined) return { type: "boolean", value: truth };
  }
  return { type: "string", value: text };
}
