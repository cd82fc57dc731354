import neo4j from "neo4j-driver";
import type { AnswerValue } from "#facts";
import type { StatedValue } from "../model/claim.js";

const ISO_DATE =
  /^(\d{4})-(\d\d)-(\d\d)(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)?(Z|[+-](?:0\d|1[0-7])(?::?[0-5]\d)?)?)?$/;

/** What a property holds: one value, or a list. Neo4j's lists have one type, so a mixed one holds text. */
export function toProperty(values: readonly StatedValue[]): unknown {
  const typed = values.map(toTyped);
  if (typed.length === 1) return typed[0];
  if (new Set(typed.map((value) => value.constructor)).size === 1) return typed;
  return values.every((value) => typeof value === "number") ? values : values.map(valueText);
}

/** Equal for a stated value and for the answer that it gives once stored. */
export function valueText(value: StatedValue): string {
  return String(statedAnswer(value));
}

export function statedAnswer(value: StatedValue): AnswerValue {
  return toAnswerValue(toTyped(value));
}

export function toAnswerValue(value: unknown): AnswerValue {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (typeof value === "bigint" && Number.isSafeInteger(Number(value))) return Number(value);
  return String(value);
}

export function toAnswerValues(property: unknown): AnswerValue[] {
  if (property === null) return [];
  return Array.isArray(property) ? property.map(toAnswerValue) : [toAnswerValue(property)];
}

function toTyped(value: StatedValue): AnswerValue | bigint | object {
  if (typeof value === "object") return toTemporal(value.date) ?? value.date;
  return Number.isSafeInteger(value) ? BigInt(value) : value;
}

function toTemporal(text: string): object | undefined {
  const match = ISO_DATE.exec(text);
  if (!match) return undefined;
  const [, year, month, day, hour, minute, second = "0", fraction = "", offset] = match;
  const date = [Number(year), Number(month), Number(day)] as const;
  if (new Date(Date.UTC(date[0], date[1] - 1, date[2])).getUTCMonth() !== date[1] - 1) return undefined;
  if (hour === undefined) return new neo4j.types.Date(...date);
  const time = [Number(hour), Number(minute), Number(second), Number(fraction.padEnd(9, "0"))] as const;
  if (offset === undefined) return new neo4j.types.LocalDateTime(...date, ...time);
  const digits = offset.slice(1).replace(":", "");
  const seconds = Number(digits.slice(0, 2)) * 3600 + Number(digits.slice(2)) * 60;
  return new neo4j.types.DateTime(...date, ...time, offset.startsWith("-") ? -seconds : seconds);
}
