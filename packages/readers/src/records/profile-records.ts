import { AskgraphError } from "#facts";
import { scanRows, type Rows } from "../rows.js";
import { isNull } from "../values/read-literal.js";
import { ValueSample } from "../values/value-sample.js";
import type { DataRecord, Field } from "./data-record.js";

export interface ColumnProfile {
  readonly heading: string;
  /** The heading of the nested objects that the column describes. */
  readonly owner: string | undefined;
  readonly sample: ValueSample;
  listed: boolean;
  nested: boolean;
  /** The names of the first nested objects, by id. */
  readonly nestedIds: Map<string, string>;
}

export interface Profile {
  readonly records: number;
  readonly columns: readonly ColumnProfile[];
  /** The first records, for comparing columns within a row. */
  readonly opening: readonly DataRecord[];
}

const SAMPLED_VALUES = 8000;
const OPENING_RECORDS = 200;
const MOST_COLUMNS = 2000;

export async function profileRecords(
  rows: Rows<DataRecord>,
  file: string,
  headings: readonly string[],
): Promise<Profile> {
  const columns = new Map(headings.map((heading) => [heading, emptyColumn(heading)]));
  const opening: DataRecord[] = [];
  let records = 0;
  await scanRows(rows, file, (record) => {
    if (++records <= OPENING_RECORDS) opening.push(record);
    for (const field of record.fields) {
      let column = columns.get(field.heading);
      if (!column) columns.set(field.heading, (column = emptyColumn(field.heading, field.owner)));
      if (columns.size > MOST_COLUMNS) {
        const message = `${file}, line ${record.line}: there are over ${MOST_COLUMNS} different columns or keys. If the keys are data, save the file as triples.`;
        throw new AskgraphError("bad_input", message);
      }
      if (isNull(field.value)) continue;
      column.sample.add(field.value, record.line);
      column.listed ||= field.listed === true;
      column.nested ||= field.nested !== undefined;
      if (field.nested?.id !== undefined && records <= OPENING_RECORDS)
        column.nestedIds.set(field.nested.id, String(field.value));
    }
  });
  return { records, columns: [...columns.values()], opening };
}

function emptyColumn(heading: string, owner?: Field): ColumnProfile {
  return {
    heading,
    owner: owner?.heading,
    sample: new ValueSample(SAMPLED_VALUES),
    listed: false,
    nested: false,
    nestedIds: new Map(),
  };
}

/** The heading without that of the nested object that it describes. */
export function ownHeading(heading: string, owner?: string): string {
  return owner === undefined ? heading : heading.slice(owner.length + 1);
}
