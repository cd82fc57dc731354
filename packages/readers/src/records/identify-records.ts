import { normaliseName } from "#facts";
import type { TableMapping } from "../mapping.js";
import { scanRows, type Rows } from "../rows.js";
import { hashText } from "../text/hash-text.js";
import type { DataRecord } from "./data-record.js";
import { KeyIndex } from "./key-index.js";
import { contentOf, idOf, nameOf, type RecordPlan } from "./record-keys.js";

/** Hashes of the names and the ids that do not pick out one record. */
export interface Identities {
  readonly namesakes: ReadonlySet<number>;
  readonly reusedIds: ReadonlySet<number>;
  readonly repeatedNames?: TableMapping["repeatedNames"];
  readonly note?: string;
}

/**
 * Records with one name and no id may be one thing, listed once for each of its values, or namesakes. They are taken
 * for one only when repeating is the rule in the file and no number or date differs, and the choice is always noted.
 */
export async function identifyRecords(
  rows: Rows<DataRecord>,
  file: string,
  plan: RecordPlan,
  mapping: TableMapping,
): Promise<Identities> {
  const [byName, measures, byId] = [new KeyIndex(), new KeyIndex(), new KeyIndex()];
  await scanRows(rows, file, (record) => {
    const [name, id] = [normaliseName(nameOf(record, plan) ?? ""), idOf(record, plan)];
    if (name === "") return;
    if (id !== undefined) {
      byId.add(id, name);
      byName.add(name, id);
      return;
    }
    byName.add(name, contentOf(record, plan));
    measures.add(
      name,
      contentOf(record, plan, ({ as }) => as === "number" || as === "date"),
    );
  });
  const { keys, clashing } = byName.clashes();
  const reusedIds = byId.clashes().clashing;
  if (plan.id !== undefined || clashing.size === 0) return { namesakes: clashing, reusedIds };

  const listsValues = clashing.size >= keys / 2 && clashing.size > 1 && measures.clashes().clashing.size === 0;
  const repeatedNames = mapping.repeatedNames ?? (listsValues ? "merge" : "separate");
  const [outcome, other] =
    repeatedNames === "merge"
      ? ["The rows of a name are one entity", "separate"]
      : ["Each such row is an entity of its own", "merge"];
  const count = clashing.size === 1 ? "1 name is" : `${clashing.size} names are`;
  const note = `${count} on rows that differ, and there is no id. ${outcome}; set "repeatedNames" to "${other}" in a mapping file to change that.`;
  return {
    namesakes: repeatedNames === "merge" ? new Set() : clashing,
    reusedIds,
    repeatedNames,
    ...(!mapping.repeatedNames && { note }),
  };
}

/** An id for a record that has none, made from its content so that it survives sorting the file. */
export function madeUpId(record: DataRecord, plan: RecordPlan): string {
  return `#${(hashText(contentOf(record, plan)) * 2 ** 53).toString(36)}`;
}
