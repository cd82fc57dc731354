import type { Decimal } from "../mapping.js";

const grouped = (mark: string) => String.raw`[1-9]\d{0,2}(?:${mark}\d{3})+|[1-9]\d?(?:${mark}\d{2})+${mark}\d{3}`;
const pattern = (point: string, mark: string) =>
  new RegExp(String.raw`^([+-]?)(?=${point}?\d)(0|[1-9]\d*|${grouped(mark)})?(?:${point}(\d+))?(e[+-]?\d+)?$`, "i");
const PATTERNS: Record<Decimal, RegExp> = { ".": pattern("\\.", "[, '’]"), ",": pattern(",", "[. '’]") };
const UNIT = /^[-+(]?((?:[A-Z]{1,2})?\p{Sc})|(\p{Sc}|%)\)?$/u;
/** A double holds no more, so a longer whole number is an id. */
const MOST_DIGITS = 15;

/** Undefined for what only looks like a number: a code with leading zeros, or an id too long to hold exactly. */
export function parseNumber(text: string, decimal: Decimal, unit?: string): number | undefined {
  const bare = (unit === undefined ? text : text.replace(unit, "")).normalize("NFKC").trim();
  // Accounts write a negative amount as (5) or 5-.
  const match = PATTERNS[decimal].exec(bare.replace(/^\( ?(.+?) ?\)$|^(.+)-$/, "-$1$2").replace(/^[−–-] ?/, "-"));
  if (!match) return undefined;
  const [, sign = "", whole = "0", fraction, exponent = ""] = match;
  const digits = whole.replace(/\D/g, "");
  if (fraction === undefined && digits.length > MOST_DIGITS) return undefined;
  // 2E10 is as likely a seat or a part as a number; programs write 2E+10 or 2.0E10.
  if (fraction === undefined && /^e\d/i.test(exponent)) return undefined;
  const value = Number(`${sign}${digits}.${fraction ?? "0"}${exponent}`);
  return Number.isFinite(value) ? value : undefined;
}

/** The currency or percent sign around a number. */
export function unitOf(text: string): string | undefined {
  const match = UNIT.exec(text);
  return match?.[1] ?? match?.[2];
}

/** Digits that would change if they were stored as a number. */
export function isDigitCode(text: string): boolean {
  return /^(0\d+|\d{16,})$/.test(text);
}

/** A number as JSON or a workbook stores it, left as text where it is an id too long to hold exactly. */
export function storedNumber(digits: string): number | string {
  const value = Number(digits);
  const whole = digits.replace(/\.0+$/, "");
  return Number.isFinite(value) && !isDigitCode(whole.replace(/^-/, "")) ? value : whole;
}
