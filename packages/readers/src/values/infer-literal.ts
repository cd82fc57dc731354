import { isCodeHeading, isDateHeading, isFlagHeading } from "../headings.js";
import type { Column, ColumnMapping, DateOrder, Decimal } from "../mapping.js";
import { hasShortYear, parseDate } from "./parse-date.js";
import { isDigitCode, parseNumber, unitOf } from "./parse-number.js";
import { parseBoolean, readLiteral } from "./read-literal.js";
import { countOf, shareOf, type Sampled } from "./value-sample.js";

export interface Inferred {
  readonly column: Column;
  readonly note?: string;
}

/** What the rest of a file shows of how it writes numbers and dates. */
export interface Habits {
  readonly decimal?: Decimal | undefined;
  readonly dateOrder?: DateOrder | undefined;
}

/** The share of a column that must fit a type. The rest is kept as text. */
const MOST = 0.65;
/** These can be real values (NA is Namibia), but not among numbers, dates or booleans. */
const NO_VALUE = /^(n\.?a\.?|n\/a|null|none|nil|unknown|tbd|tba|\?+|\.|#[A-Z/0]+[!?]|无|暂无|未知|不详)$/i;

/** How to read a column of numbers, dates or booleans; undefined if it holds other text. */
export function inferLiteral(
  heading: string,
  all: readonly Sampled[],
  given: ColumnMapping,
  habits: Habits,
): Inferred | undefined {
  const nulls = all.map(({ value }) => String(value)).filter((text) => NO_VALUE.test(text));
  const values = all.filter(({ value }) => !NO_VALUE.test(String(value)));
  if (values.length === 0) return undefined;
  const inferred =
    inferBoolean(heading, values, given) ??
    inferDate(heading, values, given, habits.dateOrder) ??
    inferNumber(heading, values, given, habits.decimal);
  if (!inferred) return undefined;
  const column = { ...inferred.column, ...(nulls.length > 0 && { nulls: nulls.sort() }) };
  const stray =
    column.as === "string" ? undefined : values.find(({ value }) => readLiteral(value, column).type === "string");
  const note =
    inferred.note ?? (stray && `${locate(heading, stray)} is no ${column.as}, so it and any like it are kept as text.`);
  return { column, ...(note && { note }) };
}

/** `decimal` is the mark that the file's format implies, which counts only where the values prove none. */
export function habitsOf(values: readonly Sampled[], decimal?: Decimal): Habits {
  return { decimal: provenDecimal(values) ?? decimal, dateOrder: provenOrder(values) };
}

/** The order that the values prove, as 25/03/2024 does and 01/02/2024 does not. */
function provenOrder(values: readonly Sampled[]): DateOrder | undefined {
  const proves = (order: DateOrder, other: DateOrder) =>
    values.some(({ value }) => typeof value === "string" && parseDate(value, order) && !parseDate(value, other));
  if (proves("dmy", "mdy")) return proves("mdy", "dmy") ? undefined : "dmy";
  return proves("mdy", "dmy") ? "mdy" : undefined;
}

/** The decimal mark that the values prove, as 1,5 and 1.234,5 do and 1,234 does not. */
function provenDecimal(values: readonly Sampled[], unit?: string): Decimal | undefined {
  let lead = 0;
  for (const { value } of values) {
    if (typeof value !== "string" || value.length > 30 || !/\d[.,]\d/.test(value)) continue;
    const sign = unit ?? unitOf(value);
    lead += Number(parseNumber(value, ".", sign) !== undefined) - Number(parseNumber(value, ",", sign) !== undefined);
  }
  if (lead === 0) return undefined;
  return lead > 0 ? "." : ",";
}

function inferBoolean(heading: string, values: readonly Sampled[], { as }: ColumnMapping): Inferred | undefined {
  if (as !== undefined) return as === "boolean" ? { column: { as } } : undefined;
  const texts = values.map(({ value }) => String(value));
  if (texts.some((text) => parseBoolean(text) === undefined)) return undefined;
  if (texts.some((text) => /\d/.test(text)) && !isFlagHeading(heading)) return undefined;
  // A column of nothing but F, or N, is more likely a sex or a direction.
  if (texts.length === 1 && /^[a-z]$/i.test(texts.join("")) && !isFlagHeading(heading)) return undefined;
  return { column: { as: "boolean" } };
}

function inferDate(
  heading: string,
  values: readonly Sampled[],
  given: ColumnMapping,
  usual?: DateOrder,
): Inferred | undefined {
  if (given.serial) return { column: { as: "date", serial: true } };
  if (given.as !== undefined && given.as !== "date") return undefined;
  const fit = (order?: DateOrder) => shareOf(values, (text) => parseDate(text, order) !== undefined);
  const dated = (dateOrder?: DateOrder): Inferred => ({ column: { as: "date", ...(dateOrder && { dateOrder }) } });
  const [anyOrder, dayFirst, monthFirst] = [fit(), fit("dmy"), fit("mdy")];
  if ((given.as === "date" || isDateHeading(heading)) && fit("ymd") - anyOrder >= MOST) return dated("ymd");
  if (given.as === undefined && Math.max(dayFirst, monthFirst) < MOST) return inferUndated(heading, values);
  if (given.dateOrder) return dated(given.dateOrder);
  if (anyOrder >= Math.max(dayFirst, monthFirst)) return dated();

  const order = provenOrder(values) ?? usual;
  if (order) return dated(order);
  const open = values.find(({ value }) => !parseDate(String(value)) && parseDate(String(value), "dmy"));
  return keptAsText(
    heading,
    open,
    "may have the day or the month first",
    `Map it to {"as": "date", "dateOrder": "dmy"}, or "mdy"`,
  );
}

function inferUndated(heading: string, values: readonly Sampled[]): Inferred | undefined {
  if (shareOf(values, hasShortYear) < MOST) return undefined;
  const example = values.find(({ value }) => hasShortYear(String(value)));
  return keptAsText(heading, example, "does not say its century", "Save the dates with four-digit years");
}

function inferNumber(
  heading: string,
  values: readonly Sampled[],
  given: ColumnMapping,
  usual?: Decimal,
): Inferred | undefined {
  if (given.as !== undefined && given.as !== "number") return undefined;
  const texts = values.filter(({ value }) => typeof value !== "number");
  const units = [...new Set(texts.flatMap(({ value }) => unitOf(String(value)) ?? []))];
  const unit = given.unit ?? (units.length === 1 ? units[0] : undefined);
  const decimal = given.decimal ?? provenDecimal(texts, unit) ?? usual;

  if (given.as === undefined) {
    const unfit = texts.filter(({ value }) => parseNumber(String(value), decimal ?? ".", unit) === undefined);
    const codes = countOf(texts.filter(({ value }) => isDigitCode(String(value))));
    if (countOf(unfit) - codes > (1 - MOST) * countOf(values) + 1e-9) return undefined;
    const dialled = values.every(({ value }) => /^\+\d+$/.test(String(value)));
    if (codes > 0 || dialled || isCodeHeading(heading)) return { column: { as: "string" } };
  }
  const open = texts.find(({ value }) => {
    const [point, comma] = [parseNumber(String(value), ".", unit), parseNumber(String(value), ",", unit)];
    return point !== undefined && comma !== undefined && point !== comma;
  });
  const remedy = `Map it to {"as": "number", "decimal": "${decimal === "," ? "." : ","}"}`;
  if (open && decimal === undefined)
    return keptAsText(heading, open, "may hold a decimal mark or a thousands separator", `${remedy}, or "."`);
  const column: Column = { as: "number", ...(decimal === "," && { decimal }), ...(unit && { unit }) };
  if (
    given.as === undefined &&
    isDateHeading(heading) &&
    shareOf(values, (text) => /^[1-6]\d{4}(\.\d+)?$/.test(text)) >= MOST
  ) {
    return {
      column,
      note: `"${heading}" is read as numbers. If they are a spreadsheet's dates, map it to {"as": "date", "serial": true}.`,
    };
  }
  if (!open || given.decimal || provenDecimal(texts, unit)) return { column };
  const read = readLiteral(open.value, column).value;
  if (String(read) === String(open.value)) return { column };
  return { column, note: `${locate(heading, open)} is read as ${String(read)}. ${remedy} to change that.` };
}

function keptAsText(heading: string, example: Sampled | undefined, doubt: string, remedy: string): Inferred {
  const subject = example ? locate(heading, example) : `"${heading}"`;
  return { column: { as: "string" }, note: `${subject} ${doubt}, so the column is kept as text. ${remedy}.` };
}

function locate(heading: string, { value, line }: Sampled): string {
  return `"${String(value)}" in "${heading}" (line ${line})`;
}
