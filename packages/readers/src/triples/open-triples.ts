import { AskgraphError, schemaWords, type Place, type Statement } from "#facts";
import { givenColumns } from "../given-columns.js";
import { isAliasHeading } from "../headings.js";
import type { Column, ColumnMapping, Decimal, TableMapping } from "../mapping.js";
import type { Part } from "../records/open-records.js";
import { scanRows, statementsOf, type Rows } from "../rows.js";
import type { Input } from "../source.js";
import { detach } from "../text/detach.js";
import { habitsOf, inferLiteral, type Habits, type Inferred } from "../values/infer-literal.js";
import { isAddress, isMeasure, isProse } from "../values/name-like.js";
import { isNull, readLiteral, valuesIn, type Scalar } from "../values/read-literal.js";
import { shareOf, ValueSample, type Sampled } from "../values/value-sample.js";

export interface Triple {
  readonly line: number;
  readonly place: Place;
  readonly subject: string;
  readonly predicate: string;
  readonly objects: readonly Scalar[];
}

const SAMPLED_OBJECTS = 500;
const SAMPLED_SUBJECTS = 50_000;
const ROLE_NAMES = [
  /^(subject|subj|s|head|head entity|entity|entity ?1|source|from|主语|主体|实体1?|头实体)$/,
  /^(predicate|pred|p|relation|relationship|rel|property|attribute|谓语|谓词|关系|属性)$/,
  /^(object|obj|o|tail|tail entity|value|entity ?2|target|to|宾语|客体|实体2|尾实体|值|属性值)$/,
];

/** The positions of the subject, the predicate and the object, if the headings are theirs. */
export function tripleOrder(headings: readonly string[]): number[] | undefined {
  const order = ROLE_NAMES.map((role) => headings.findIndex((heading) => role.test(schemaWords(heading))));
  return order.includes(-1) ? undefined : order;
}

/** Looser headings, such as `from` and `to`, make triples only where there is no other column to lose. */
export function areTripleHeadings(headings: readonly string[]): boolean {
  const chosen = tripleOrder(headings)?.map((index) => headings[index]);
  return chosen !== undefined && (headings.length === 3 || chosen.join().toLowerCase() === "subject,predicate,object");
}

/** Whether objects are entities or values is settled for each predicate: one film called 1941 makes no year a film. */
export async function openTriples(
  input: Input,
  rows: Rows<Triple>,
  mapping: TableMapping,
  decimal?: Decimal,
): Promise<Part> {
  const samples = new Map<string, ValueSample>();
  const subjects = new ValueSample(SAMPLED_SUBJECTS);
  await scanRows(rows, input.name, ({ subject, predicate, objects, line }) => {
    let sample = samples.get(predicate);
    if (!sample) samples.set(detach(predicate), (sample = new ValueSample(SAMPLED_OBJECTS)));
    for (const object of objects) if (!isNull(object)) sample.add(object, line);
    subjects.add(subject, line);
  });

  const given = givenColumns(mapping, [...samples.keys()], input.name);
  const known = new Set(subjects.values.map(({ value }) => String(value)));
  const habits = habitsOf(
    [...samples.values()].flatMap(({ values }) => values),
    decimal,
  );
  const columns = new Map<string, Column>();
  const notes: string[] = [];
  for (const [predicate, { values }] of samples) {
    const own = given.get(predicate);
    if (own?.as === "name" || own?.as === "id" || own?.as === "reference") {
      throw new AskgraphError(
        "bad_input",
        `The mapping makes "${predicate}" a ${own.as}, which the triples of ${input.name} cannot have. Use "alias" or "entity".`,
      );
    }
    const settings = { decimal: mapping.decimal, dateOrder: mapping.dateOrder, ...own };
    const { column, note } = decidePredicate(predicate, values, settings, known, habits);
    columns.set(predicate, { ...column, ...own, as: column.as });
    if (note) notes.push(note);
  }
  return {
    decisions: { columns: Object.fromEntries(columns), ...(notes.length > 0 && { notes }) },
    statements: statementsOf(rows, input, (triple) =>
      tripleStatements(triple, columns.get(triple.predicate) ?? { as: "entity" }),
    ),
  };
}

function decidePredicate(
  predicate: string,
  values: readonly Sampled[],
  given: ColumnMapping,
  subjects: ReadonlySet<string>,
  habits: Habits,
): Inferred {
  const { as } = given;
  if (as !== undefined) return inferLiteral(predicate, values, given, habits) ?? { column: { as } };
  if (isAliasHeading(predicate) || /^(name|label)$/i.test(predicate)) return { column: { as: "alias" } };
  const described = shareOf(values, (text) => subjects.has(text));
  // Where entities are numbered, nearly every object is also a subject, as years and counts are not.
  const numbered = described > 0.9 && values.length >= 10;
  const literal = numbered ? undefined : inferLiteral(predicate, values, given, habits);
  if (literal) return literal;
  const textual = shareOf(values, (text) => isProse(text) || isAddress(text) || isMeasure(text));
  return { column: { as: textual > 0.5 && described < 0.5 ? "string" : "entity" } };
}

function tripleStatements(triple: Triple, column: Column): Statement[] {
  if (column.as === "skip") return [];
  const about = { subject: { name: triple.subject }, place: triple.place };
  const predicate = column.predicate ?? triple.predicate;
  const typed = column.type === undefined ? {} : { type: column.type, guessedType: true };
  return triple.objects
    .flatMap((object) => valuesIn(object, column))
    .map((value): Statement => {
      if (column.as === "alias") return { kind: "alias", ...about, alias: String(value) };
      if (column.as === "entity")
        return { kind: "link", ...about, predicate, object: { name: String(value), ...typed } };
      return { kind: "value", ...about, predicate, object: readLiteral(value, column) };
    });
}
