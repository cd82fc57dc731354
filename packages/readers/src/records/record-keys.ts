import { normaliseName } from "#facts";
import type { Column } from "../mapping.js";
import { isNull, readLiteral, valuesIn } from "../values/read-literal.js";
import type { DataRecord } from "./data-record.js";

/** How the records of one table are read. */
export interface RecordPlan {
  readonly type: string;
  /** The headings of the name's parts, in order. */
  readonly names: readonly string[];
  readonly id: string | undefined;
  readonly columns: ReadonlyMap<string, Column>;
}

export function nameOf({ fields }: DataRecord, { names }: RecordPlan): string | undefined {
  const parts = names
    .map((name) => fields.find(({ heading }) => heading === name)?.value ?? "")
    .filter((part) => !isNull(part));
  if (parts.length === 0) return undefined;
  return parts.join(parts.every((part) => /^\p{Script=Han}+$/u.test(String(part))) ? "" : " ").replace(/\s+/g, " ");
}

export function idOf({ fields }: DataRecord, { id }: RecordPlan): string | undefined {
  const value = fields.find(({ heading }) => heading === id)?.value ?? "";
  return isNull(value) ? undefined : idText(String(value));
}

/** Data frames write whole numbers as 7.0 in a column that has gaps. */
export function idText(text: string): string {
  return text.replace(/^(\d+)\.0$/, "$1");
}

/** What a record says, in a form that its spelling and the order of its columns do not change. */
export function contentOf(
  { fields }: DataRecord,
  { columns }: RecordPlan,
  counts: (column: Column) => boolean = () => true,
): string {
  const facts = fields.flatMap(({ heading, value }) => {
    const column = columns.get(heading);
    if (!column || column.as === "skip" || !counts(column)) return [];
    return valuesIn(value, column).map((item) =>
      normaliseName(`${heading}=${String(readLiteral(item, column).value)}`),
    );
  });
  return facts.sort().join("\n");
}
