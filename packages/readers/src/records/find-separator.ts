import { isPluralHeading } from "../headings.js";
import { isAddress, isProse } from "../values/name-like.js";
import { parseDate } from "../values/parse-date.js";
import { BRACKETED_LIST, splitList } from "../values/read-literal.js";
import { shareOf, type Sampled } from "../values/value-sample.js";

/** These are seldom part of a name. */
const SURE = ["|", ";", "；", "、", " / ", "\n"];
/** These often are: "Portland, Oregon", "AC/DC". */
const UNSURE = [",", "，", "/"];

/** What separates the values of lists inside a column's cells, if it has any. */
export function findSeparator(heading: string, values: readonly Sampled[]): string | undefined {
  const cells = values.map(({ value }) => String(value));
  if (shareOf(values, (cell) => BRACKETED_LIST.test(cell)) > 0.5) return ",";
  return [...SURE, ...UNSURE].find((separator) => {
    const lists = cells.filter((cell) => cell.includes(separator));
    if (lists.length === 0) return false;
    const items = lists.flatMap((cell) => splitList(cell, separator));
    if (
      items.filter(isProse).length > 0.05 * items.length ||
      lists.some((cell) => /[.。!?]$/.test(cell) && isProse(cell))
    )
      return false;
    if (SURE.includes(separator))
      return lists.length >= 0.05 * cells.length || isPluralHeading(heading) || itemsRecur(cells, separator);
    if (
      lists.some((cell) => isAddress(cell) || !/\p{L}/u.test(cell) || parseDate(cell, "dmy") || parseDate(cell, "mdy"))
    )
      return false;
    return (
      itemsRecur(cells, separator) ||
      (isPluralHeading(heading) && separator !== "/" && lists.length >= 0.2 * cells.length)
    );
  });
}

/** The items of a true list turn up alone or in other positions; the parts of "Smith, John" stay where they are. */
function itemsRecur(cells: readonly string[], separator: string): boolean {
  const split = cells.map((cell) => splitList(cell, separator));
  const leading = new Set(split.map(([first]) => first));
  const following = split.flatMap((items) => items.slice(1));
  const lengths = new Set(split.map((items) => items.length));
  return lengths.size > 1 && following.filter((item) => leading.has(item)).length >= 0.25 * following.length;
}
