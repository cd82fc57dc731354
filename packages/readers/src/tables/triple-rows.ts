import { isAliasHeading, isIdHeading, isNameHeading } from "../headings.js";
import { mapRows, type Fault, type Rows } from "../rows.js";
import { areTripleHeadings, tripleOrder, type Triple } from "../triples/open-triples.js";
import { findHeader } from "./find-header.js";
import { commonest, fieldCount, filledCells, type Grid, type GridRow } from "./grid.js";

/** A predicate as programs spell it: `born_in`, `bornIn`, `BORN_IN`, `/film/genre`. */
const IDENTIFIER = /^[a-z_/][^\s@]*[_/:.A-Z][^\s@]*[a-z]$|^[A-Z]+(_[A-Z]+)+$/;

/**
 * Whether three columns are triples and not a table. A table's second heading is not found again below it, whereas
 * a predicate is. `likely` is for the kinds of file that tables are seldom saved as.
 */
export function holdsTriples(opening: readonly GridRow[], likely: boolean): boolean {
  const header = findHeader(opening);
  const rows = opening.filter(({ line }) => line >= (header?.line ?? 0));
  if (tripleHeader(opening)) return true;
  if (!header || commonest(rows.map(filledCells)) !== 3) return false;
  const [first = "", second = "", third = ""] = header.cells.map(String);
  if (filledCells(header) !== 3 || [first, third].some(isNameHeading) || isIdHeading(first)) return false;

  const below = rows
    .filter(({ cells }) => cells.join() !== header.cells.join())
    .map(({ cells }) => String(cells[1] ?? ""));
  const share = (test: (text: string) => boolean) => [second, ...below].filter(test).length / (below.length + 1);
  if (share((text) => /\p{L}/u.test(text)) < 0.8) return false;
  if (below.includes(second) || below.some(isAliasHeading)) return true;
  if (isNameHeading(second)) return false;
  if (below.length === 0) return likely || isAliasHeading(second) || IDENTIFIER.test(second);
  if (share((text) => /^\p{Lu}\p{Ll}/u.test(text)) >= 0.5) return false;
  return (
    likely ||
    below.filter((text) => IDENTIFIER.test(text) && !/\.\w{2,3}$|:\/\//.test(text)).length >= 0.3 * below.length
  );
}

function tripleHeader(opening: readonly GridRow[]): GridRow | undefined {
  const header = findHeader(opening);
  return header && areTripleHeadings(header.cells.map(String).filter(Boolean)) ? header : undefined;
}

export function tripleRows(grid: Grid, opening: readonly GridRow[]): Rows<Triple> {
  const header = tripleHeader(opening);
  const order = (header && tripleOrder(header.cells.map(String))) ?? [0, 1, 2];
  const used = Math.max(3, ...order.map((index) => index + 1), header ? filledCells(header) : 0);
  const inSheet = grid.sheet === undefined ? {} : { sheet: grid.sheet };
  return mapRows(grid.rows, ({ line, cells }): Triple | Fault | undefined => {
    if (header && (line <= header.line || header.cells.every((cell, index) => cell === cells[index]))) return undefined;
    if (cells.length < used || cells.slice(used).join("") !== "") {
      if (String(cells[0]).startsWith("#")) return undefined;
      return { line, ...inSheet, cause: `it has ${fieldCount(cells)} where a triple has ${used}` };
    }
    const [subject = "", predicate = "", object = ""] = order.map((index) => cells[index]);
    const missing = ["subject", "predicate", "object"][[subject, predicate, object].indexOf("")];
    if (missing) return { line, ...inSheet, cause: `it has no ${missing}` };
    return {
      line,
      place: { row: line, ...inSheet },
      subject: String(subject),
      predicate: String(predicate),
      objects: [object],
    };
  });
}
