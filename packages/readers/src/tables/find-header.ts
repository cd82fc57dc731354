import { filledCells, type GridRow } from "./grid.js";

/** The first row that is about as full as the data. What stands above it is a title or a remark. */
export function findHeader(opening: readonly GridRow[]): GridRow | undefined {
  const counts = opening.map(filledCells).sort((one, other) => one - other);
  const several = counts.filter((count) => count > 1);
  const typical = several.length > 1 || counts.length < 4 ? (several[Math.floor((several.length - 1) / 2)] ?? 1) : 1;
  return (
    opening.find((row) => {
      const filled = filledCells(row);
      if (String(row.cells[0]).startsWith("# ") && row !== opening.at(-1)) return false;
      // A data frame leaves the heading of its index empty.
      return filled + Number(row.cells[0] === "" && filled > 1) >= typical || (filled > 2 && filled >= 0.7 * typical);
    }) ?? opening[0]
  );
}
