import { normaliseName, type Statement } from "#facts";
import { givenColumns } from "../given-columns.js";
import {
  headingSubject,
  isAliasHeading,
  isFamilyNameHeading,
  isGivenNameHeading,
  isIdHeading,
  isNameHeading,
} from "../headings.js";
import type { Decimal, TableMapping } from "../mapping.js";
import { statementsOf, type Rows } from "../rows.js";
import type { Input } from "../source.js";
import { typeName } from "../type-name.js";
import { chooseKeys, type Keys } from "./choose-keys.js";
import type { DataRecord } from "./data-record.js";
import { decideColumns } from "./decide-columns.js";
import { identifyRecords, type Identities } from "./identify-records.js";
import { profileRecords } from "./profile-records.js";
import { recordStatements } from "./record-statements.js";

export interface Records {
  readonly rows: Rows<DataRecord>;
  /** Where they are known before the records are read. */
  readonly headings?: readonly string[];
  /** The label that the name of the file, sheet or key suggests. */
  readonly type: string | undefined;
  /** The decimal mark that the format implies. */
  readonly decimal: Decimal | undefined;
}

/** One table of a file: the whole of most files, or a sheet. */
export interface Part {
  readonly decisions: TableMapping;
  readonly statements: AsyncIterable<readonly Statement[]>;
}

export async function openRecords(input: Input, records: Records, mapping: TableMapping): Promise<Part> {
  const { rows, headings = [], decimal } = records;
  const profile = await profileRecords(rows, input.name, headings);
  const given = givenColumns(
    mapping,
    profile.columns.map(({ heading }) => heading),
    input.name,
  );
  const keys = chooseKeys(profile, given, mapping.type ?? records.type);
  const type = mapping.type ?? records.type ?? typeFromKeys(keys) ?? "Record";
  const { columns, notes } = decideColumns({ profile, mapping, given, decimal, type, keys, opening: profile.opening });
  const plan = { type, columns, names: keys.names.map(({ heading }) => heading), id: keys.id?.heading };

  const key = keys.id ?? keys.names[0];
  const distinct =
    key === undefined ||
    (key.sample.surelyUnique && key.sample.total === profile.records && !differOnlyInSpelling(keys));
  const identities: Identities = distinct
    ? { namesakes: new Set(), reusedIds: new Set() }
    : await identifyRecords(rows, input.name, plan, mapping);
  if (identities.note) notes.push(identities.note);
  if (key === undefined && profile.records > 0) {
    notes.push(
      `No column holds names or ids, so records are named by their row. Mark a column as "name" in a mapping file.`,
    );
  }
  const { repeatedNames } = identities;
  // A file that lists a name once for each of its values is called after the values: `cast.csv` is about films.
  const label = mapping.type ?? (repeatedNames === "merge" ? typeFromKeys(keys) : undefined) ?? type;
  // The parts of a name are joined in the order in which a mapping lists them.
  const listed = [...plan.names, ...columns.keys()].map((heading) => [heading, columns.get(heading) ?? {}] as const);
  return {
    decisions: {
      type: label,
      ...(repeatedNames && { repeatedNames }),
      columns: Object.fromEntries(listed),
      ...(notes.length > 0 && { notes }),
    },
    statements: statementsOf(rows, input, recordStatements({ ...plan, type: label }, identities)),
  };
}

function differOnlyInSpelling({ id, names }: Keys): boolean {
  const values = id ? [] : (names[0]?.sample.values ?? []);
  return new Set(values.map(({ value }) => normaliseName(String(value)))).size < values.length;
}

function typeFromKeys({ names, id }: Keys): string | undefined {
  const headings = [...names, ...(id ? [id] : [])].map(({ heading }) => heading);
  if (headings.some(isFamilyNameHeading)) return "Person";
  const telling = headings.find(
    (heading) => ![isNameHeading, isIdHeading, isGivenNameHeading, isAliasHeading].some((test) => test(heading)),
  );
  return telling === undefined || /^column \d+$/.test(telling) ? undefined : typeName(headingSubject(telling));
}
