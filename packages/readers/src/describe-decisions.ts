import type { ColumnMapping, Decisions, Format, TableMapping } from "./mapping.js";

const FORMAT_NAMES: Record<Format, string> = {
  csv: "a table",
  triples: "triples",
  xlsx: "a workbook",
  json: "JSON",
  jsonl: "JSON Lines",
  turtle: "Turtle",
  ntriples: "N-Triples",
  export: "an askgraph export",
};
/** A file of triples can have thousands of predicates. */
const MOST_COLUMNS = 60;

/** The decisions in a few lines for people, with no line break at the end. */
export function describeDecisions(decisions: Decisions): string {
  const { format, delimiter, records, sheets = {} } = decisions;
  const part = format === "xlsx" ? "Sheet" : "Array";
  const separated = delimiter === undefined ? "" : `, separated by ${delimiter === "\t" ? "tabs" : `"${delimiter}"`}`;
  return [
    `Read as ${FORMAT_NAMES[format]}${separated}${records === undefined ? "" : `, with its records under "${records}"`}.`,
    ...describeTable(decisions),
    ...Object.entries(sheets).flatMap(([name, sheet]) =>
      sheet.skip
        ? [`${part} "${name}" is skipped.`, ...describeNotes(sheet)]
        : [`${part} "${name}":`, ...describeTable(sheet)],
    ),
  ].join("\n");
}

function describeTable(table: TableMapping): string[] {
  const { type, headerRow = 1 } = table;
  const columns = Object.entries(table.columns ?? {});
  const shown = columns.slice(0, MOST_COLUMNS);
  const width = Math.max(0, ...shown.map(([heading]) => printedWidth(heading)));
  return [
    ...(type === undefined
      ? []
      : [`Each record is labelled ${type}${headerRow > 1 ? `; the header is row ${headerRow}` : ""}.`]),
    ...shown.map(
      ([heading, column]) =>
        `  ${heading}${" ".repeat(width - printedWidth(heading))}  ${describeColumn(column, type)}`,
    ),
    ...(columns.length > shown.length ? [`  and ${columns.length - shown.length} more`] : []),
    ...describeNotes(table),
  ];
}

function describeNotes({ notes = [] }: TableMapping): string[] {
  return notes.map((note) => `Note: ${note}`);
}

function describeColumn(
  { as, type, by, split, decimal, dateOrder, unit, nulls, predicate }: ColumnMapping,
  recordType = "record",
): string {
  const roles = {
    name: "name",
    id: "id",
    alias: "aliases",
    entity: type === undefined ? "entities" : `${type} entities${by === "id" ? ", by id" : ""}`,
    reference: `another ${type ?? recordType}, by ${by ?? "name"}`,
    string: "text",
    number: decimal === "," ? "number with a decimal comma" : "number",
    boolean: "true or false",
    date: dateOrder === undefined ? "date" : `date, ${{ dmy: "day", mdy: "month", ymd: "year" }[dateOrder]} first`,
    skip: "skipped",
  };
  const details = [
    roles[as ?? "string"],
    unit && `in ${unit}`,
    split && `split at "${split}"`,
    nulls?.length && `no value where it says ${nulls.join(" or ")}`,
    predicate && `stored as ${predicate}`,
  ];
  return details.filter(Boolean).join(", ");
}

function printedWidth(text: string): number {
  return text.length + (text.match(/\p{Script=Han}/gu)?.length ?? 0);
}
