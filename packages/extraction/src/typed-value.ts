import type { Literal } from "#facts";
import { parseDate, parseNumber } from "#readers";

const SCALES: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9, 千: 1e3, 万: 1e4, 亿: 1e8 };
const QUANTITY = /^([\d.,]+) ?(thousand|million|billion|千|万|亿)? ?(?:people|inhabitants|residents|人)?$/i;

function readDate(text: string): Literal | undefined {
  const year = /^(\d{3,4}) ?年?$/.exec(text)?.[1];
  if (year) return { type: "number", value: Number(year) };
  const plain = text.replace(/^the | of(?= )/gi, "").replace(/ ,/g, ",");
  // A date in figures is read only where it can be read one way.
  const readings = new Set([parseDate(plain, "dmy"), parseDate(plain, "mdy")].filter((date) => date !== undefined));
  const value = readings.size === 1 ? [...readings][0] : parseDate(plain);
  return value === undefined ? undefined : { type: "date", value };
}

function readQuantity(text: string): Literal | undefined {
  const [, digits = "", scale = ""] = QUANTITY.exec(text) ?? [];
  const value = parseNumber(digits, ".");
  if (value === undefined) return undefined;
  return { type: "number", value: Number((value * (SCALES[scale.toLowerCase()] ?? 1)).toPrecision(15)) };
}

/**
 * The value of a date or a number, or undefined for an entity. What a type would falsify stays as written: a month
 * without its day, or an amount with a unit.
 */
export function typedValue(text: string, type: string): Literal | undefined {
  if (type !== "TIME" && type !== "NUM") return undefined;
  return readDate(text) ?? readQuantity(text.normalize("NFKC")) ?? { type: "string", value: text };
}
