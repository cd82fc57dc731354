import type { Decimal } from "../mapping.js";
import type { Rows } from "../rows.js";
import type { Scalar } from "../values/read-literal.js";

/** A row with something in it. Its texts are trimmed, and an empty cell is the empty string. */
export interface GridRow {
  readonly line: number;
  readonly cells: readonly Scalar[];
}

/** Rows and columns, before it is known what they mean. */
export interface Grid {
  readonly rows: Rows<GridRow>;
  readonly sheet?: string;
  /** The label that the name of the file or the sheet suggests. */
  readonly type: string | undefined;
  /** The decimal mark that the format implies. */
  readonly decimal: Decimal | undefined;
}

/** How many rows are looked at to find a grid's layout. */
export const OPENING_ROWS = 200;

export function filledCells({ cells }: GridRow): number {
  return cells.filter((cell) => cell !== "").length;
}

export function fieldCount(cells: GridRow["cells"]): string {
  return cells.length === 1 ? "1 field" : `${cells.length} fields`;
}

/** The commonest of the numbers, and of those the first. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}
