import { AskgraphError, normaliseName } from "#facts";
import type { ColumnMapping, TableMapping } from "./mapping.js";

const MOST_LISTED = 40;

/** What the mapping says of each column, by its heading as the file spells it. */
export function givenColumns(
  mapping: TableMapping,
  headings: readonly string[],
  file: string,
): Map<string, ColumnMapping> {
  const given = new Map<string, ColumnMapping>();
  for (const [name, column] of Object.entries(mapping.columns ?? {})) {
    const heading = headings.includes(name)
      ? name
      : headings.find((other) => normaliseName(other) === normaliseName(name));
    if (heading === undefined) throw unknownName("column", name, headings, file);
    given.set(heading, column);
  }
  return given;
}

export function unknownName(kind: string, name: string, known: readonly string[], file: string): AskgraphError {
  const listed = known
    .slice(0, MOST_LISTED)
    .map((other) => `"${other}"`)
    .join(", ");
  const has = known.length === 0 ? "none" : `${listed}${known.length > MOST_LISTED ? "…" : ""}`;
  return new AskgraphError(
    "bad_input",
    `The mapping names the ${kind} "${name}", which ${file} does not have. It has ${has}.`,
  );
}
