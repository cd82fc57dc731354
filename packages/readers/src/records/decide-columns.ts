import * as headings from "../headings.js";
import type { Column, ColumnMapping, Decimal, TableMapping } from "../mapping.js";
import { habitsOf, inferLiteral, type Habits, type Inferred } from "../values/infer-literal.js";
import { isMeasure, isNameLike, isProperName } from "../values/name-like.js";
import { valuesIn } from "../values/read-literal.js";
import { countOf, shareOf, ValueSample, type Sampled } from "../values/value-sample.js";
import { findReference, type OwnRecords } from "./find-reference.js";
import { findSeparator } from "./find-separator.js";
import { guessTypes, type EntityColumn } from "./guess-types.js";
import { ownHeading, type ColumnProfile, type Profile } from "./profile-records.js";

export interface Table extends OwnRecords {
  readonly profile: Profile;
  readonly mapping: TableMapping;
  readonly given: ReadonlyMap<string, ColumnMapping>;
  /** The decimal mark that the file's format implies. */
  readonly decimal: Decimal | undefined;
}

/** How each column is read, and the doubts about it. */
export function decideColumns(table: Table): { columns: Map<string, Column>; notes: string[] } {
  const { profile, mapping, keys } = table;
  const habits = habitsOf(
    profile.columns.flatMap(({ sample }) => sample.values),
    table.decimal,
  );
  const columns = new Map<string, Column>();
  const entities: EntityColumn[] = [];
  const notes: string[] = [];
  for (const source of profile.columns) {
    const { heading, nestedIds } = source;
    const given = table.given.get(heading) ?? {};
    if (keys.names.includes(source) || keys.id === source) {
      columns.set(heading, { as: keys.id === source ? "id" : "name" });
      continue;
    }
    const cut = howToCut(source, given);
    const values = cutValues(source, cut);
    const settings = { decimal: mapping.decimal, dateOrder: mapping.dateOrder, ...given };
    const { column, note } = decideColumn(source, values, { ...settings, ...cut }, table, habits);
    // A doubt about a column leaves it as text even when the mapping calls it a date or a number.
    const decided: Column = {
      ...column,
      ...cut,
      ...(column.nulls && { nulls: [...(cut.nulls ?? []), ...column.nulls] }),
      ...given,
      as: column.as,
    };
    if (decided.as === "string" && given.split === undefined) delete decided.split;
    columns.set(heading, decided);
    if (note) notes.push(note);
    if (decided.as === "entity")
      entities.push({ heading, values, nestedIds, byId: decided.by === "id", givenType: given.type });
  }
  for (const [heading, type] of guessTypes(entities))
    columns.set(heading, { as: "entity", ...columns.get(heading), type });
  return { columns, notes };
}

type Cut = Pick<Column, "split" | "nulls">;

function howToCut({ heading, sample, listed, nested }: ColumnProfile, given: ColumnMapping): Cut {
  const { values } = sample;
  const whole = listed || nested || given.as === "string" || headings.isProseHeading(heading);
  const split = given.split !== undefined || whole ? given.split : findSeparator(heading, values);
  // R writes NA for a missing value, but among two-letter codes it is Namibia or North America.
  const missing =
    values.some(({ value }) => value === "NA") &&
    shareOf(values, (text) => text !== "NA" && /^[A-Z]{2,5}$/.test(text)) === 0;
  const nulls = given.nulls ?? (missing ? ["NA"] : undefined);
  return { ...(split && { split }), ...(nulls && { nulls }) };
}

function cutValues({ sample }: ColumnProfile, cut: Cut): Sampled[] {
  if (!cut.split && !cut.nulls) return sample.values;
  const items = new ValueSample(Infinity);
  for (const { value, line, count } of sample.values)
    for (const item of valuesIn(value, cut)) items.add(item, line, count);
  return items.values;
}

function decideColumn(
  source: ColumnProfile,
  values: readonly Sampled[],
  given: ColumnMapping,
  table: Table,
  habits: Habits,
): Inferred {
  const heading = ownHeading(source.heading, source.owner);
  const { as } = given;
  if (as === "reference") return { column: { as, by: given.by ?? findReference(heading, values, table) ?? "name" } };
  if (as === "number" || as === "date" || as === "boolean")
    return inferLiteral(heading, values, given, habits) ?? { column: { as } };
  if (as !== undefined) return { column: { as } };
  if (given.type !== undefined) return { column: { as: "entity" } };
  if (values.length === 0) return { column: { as: "string" } };
  if (isRowIndex(source, values, table.profile)) return { column: { as: "skip" } };
  if (headings.isAliasHeading(heading)) return { column: { as: "alias" } };

  const by = findReference(source.heading, values, table);
  const stored = by === "name" ? {} : predicateOfId(heading);
  if (by) return { column: { as: "reference", by, ...stored } };
  if (source.nested) return { column: { as: "entity" } };
  const repeats = values.length <= 0.9 * countOf(values);
  if (isForeignKey(heading, repeats, table)) return { column: { as: "entity", by: "id", ...stored } };
  const literal = inferLiteral(heading, values, given, habits);
  return (
    literal ?? {
      column: {
        as: namesEntities(heading, values, repeats || source.listed || Boolean(given.split)) ? "entity" : "string",
      },
    }
  );
}

/** The unnamed first column that data frames write. */
function isRowIndex(source: ColumnProfile, values: readonly Sampled[], { columns }: Profile): boolean {
  const unnamed = source === columns[0] && /^(column 1|Unnamed: 0)$/.test(source.heading);
  return unnamed && source.sample.uniqueness === 1 && shareOf(values, (text) => /^\d+$/.test(text)) === 1;
}

/** `manager_id` leads to a manager, not to an id. */
function predicateOfId(heading: string): Pick<Column, "predicate"> {
  const predicate = heading
    .replace(/[ _.-]+ids?$/i, "")
    .replace(/(?<=\p{Ll})I[dD]s?$|(?<=\p{Script=Han})(?:id|ID|编号)$/u, "");
  return predicate === heading ? {} : { predicate };
}

/** The id of a record in another table. A record's id in another system never repeats and is no kind of thing. */
function isForeignKey(heading: string, repeats: boolean, { keys, profile }: Table): boolean {
  const owner = headings.idOwner(heading);
  if (owner === undefined || predicateOfId(heading).predicate === undefined) return false;
  const namedBeside = profile.columns.some(
    (other) =>
      other.heading !== heading && !headings.idOwner(other.heading) && headings.headingSubject(other.heading) === owner,
  );
  return (
    !namedBeside &&
    (repeats || keys.names.length === 0 || headings.isThingHeading(owner) || headings.isPersonHeading(owner))
  );
}

function namesEntities(heading: string, values: readonly Sampled[], shared: boolean): boolean {
  if (headings.isProseHeading(heading) || headings.isGivenNameHeading(heading) || headings.isFamilyNameHeading(heading))
    return false;
  if (shareOf(values, (text) => isNameLike(text) && !isMeasure(text)) < 0.8) return false;
  const subject = headings.headingSubject(heading);
  if (headings.isCodeHeading(heading)) return false;
  if (shared || headings.isPersonHeading(subject) || headings.isThingHeading(subject)) return true;
  return !headings.endsInName(heading) && shareOf(values, isProperName) >= 0.8;
}
