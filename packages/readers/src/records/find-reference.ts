import { normaliseName } from "#facts";
import { headingSubject, headingWords, isPeerHeading, isPersonHeading, isThingHeading } from "../headings.js";
import type { Sampled } from "../values/value-sample.js";
import type { Keys } from "./choose-keys.js";
import type { DataRecord } from "./data-record.js";
import type { ColumnProfile } from "./profile-records.js";

export interface OwnRecords {
  readonly type: string;
  readonly keys: Keys;
  readonly opening: readonly DataRecord[];
}

/** Whether a column's values are the names or the ids of the file's own records. */
export function findReference(
  heading: string,
  values: readonly Sampled[],
  { type, keys, opening }: OwnRecords,
): "name" | "id" | undefined {
  const subject = headingSubject(heading);
  // A department's manager is no department, even if both are numbered from 1.
  const peer =
    (isPeerHeading(subject) && !(isPersonHeading(subject) && isThingHeading(type))) ||
    subject.endsWith(` ${headingWords(type)}`);
  const texts = values.map(({ value }) => String(value));
  // Ages and counts fall within any run of numbers, so only a heading can make a number a reference.
  if (!peer && texts.every((text) => !/\p{L}/u.test(text))) return undefined;

  const enough = ({ shared, tested }: Overlap) =>
    peer ? shared >= Math.max(1, 0.2 * tested) : shared >= Math.max(2, 0.5 * tested);
  const refersTo = (key: ColumnProfile) => enough(overlap(texts, key)) && !echoes(heading, key.heading, opening);
  if (keys.id && refersTo(keys.id)) return "id";
  const [name, ...otherParts] = keys.names;
  if (name && otherParts.length === 0) return refersTo(name) ? "name" : undefined;
  const isWholeName = (text: string) => keys.names.every((part) => overlap(text.split(" "), part).shared > 0);
  return name && peer && texts.slice(0, 20).some(isWholeName) ? "name" : undefined;
}

interface Overlap {
  readonly shared: number;
  readonly tested: number;
}

function overlap(texts: readonly string[], { sample }: ColumnProfile): Overlap {
  const known = new Set(sample.values.map(({ value }) => normaliseName(String(value))));
  const tested = texts.filter((text) => sample.wouldKeep(text));
  return { shared: tested.filter((text) => known.has(normaliseName(text))).length, tested: tested.length };
}

/** A column that mostly repeats its own row's key, as a sort name does, refers to nothing. */
function echoes(heading: string, key: string, opening: readonly DataRecord[]): boolean {
  const textOf = ({ fields }: DataRecord, wanted: string) =>
    normaliseName(String(fields.find((field) => field.heading === wanted)?.value ?? ""));
  const filled = opening.filter((record) => textOf(record, heading) !== "");
  return filled.filter((record) => textOf(record, heading) === textOf(record, key)).length > 0.4 * filled.length;
}
