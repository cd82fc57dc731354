import { normaliseName, type Mention, type Statement } from "#facts";
import type { Column } from "../mapping.js";
import type { Fault } from "../rows.js";
import { hashText } from "../text/hash-text.js";
import { readLiteral, valuesIn, type Scalar } from "../values/read-literal.js";
import type { DataRecord, Field } from "./data-record.js";
import { madeUpId, type Identities } from "./identify-records.js";
import { ownHeading } from "./profile-records.js";
import { idOf, idText, nameOf, type RecordPlan } from "./record-keys.js";

/** A converter for one pass over the records. */
export function recordStatements(
  plan: RecordPlan,
  { namesakes, reusedIds }: Identities,
): (record: DataRecord) => Statement[] | Fault {
  const { type } = plan;
  const firstUses = new Map<string, { name: string; line: number }>();

  function subjectOf(record: DataRecord): Mention | string {
    const [name, id] = [nameOf(record, plan), idOf(record, plan)];
    if (id !== undefined) {
      if (name === undefined)
        return { name: plan.names.length === 0 && /^\d+$/.test(id) ? `${type} ${id}` : id, type, id };
      if (!reusedIds.has(hashText(id))) return { name, type, id };
      const first = firstUses.get(id) ?? { name, line: record.line };
      firstUses.set(id, first);
      if (normaliseName(first.name) === normaliseName(name)) return { name, type, id };
      return `the id ${id} already belongs to "${first.name}" (line ${first.line})`;
    }
    if (name !== undefined) {
      const hasNamesake = namesakes.size > 0 && namesakes.has(hashText(normaliseName(name)));
      return hasNamesake ? { name, type, id: madeUpId(record, plan) } : { name, type };
    }
    const key = plan.names[0] ?? plan.id;
    return key === undefined
      ? { name: `${type} ${record.place.row ?? record.line}`, type, id: madeUpId(record, plan) }
      : `it has no "${key}"`;
  }

  return (record) => {
    const { place, line } = record;
    const own = subjectOf(record);
    if (typeof own === "string") return { line, cause: own, ...(place.sheet !== undefined && { sheet: place.sheet }) };
    const statements: Statement[] = [{ kind: "entity", subject: own, place }];
    for (const field of record.fields) {
      const column = plan.columns.get(field.heading);
      const subject = field.owner ? ownerOf(field.owner, plan) : own;
      if (!column || !subject || column.as === "name" || column.as === "id" || column.as === "skip") continue;
      const predicate = column.predicate ?? ownHeading(field.heading, field.owner?.heading);
      for (const value of valuesIn(field.value, column)) {
        const object = mentionOf(value, field, column, type);
        if (object) statements.push({ kind: "link", subject, predicate, object, place });
        else if (column.as !== "alias")
          statements.push({ kind: "value", subject, predicate, object: readLiteral(value, column), place });
        else if (String(value) !== subject.name)
          statements.push({ kind: "alias", subject, alias: String(value), place });
      }
    }
    return statements;
  };
}

function ownerOf(owner: Field, { columns, type }: RecordPlan): Mention | undefined {
  const column = columns.get(owner.heading);
  return column && mentionOf(owner.value, owner, column, type);
}

function mentionOf(value: Scalar, { nested }: Field, column: Column, recordType: string): Mention | undefined {
  if (column.as !== "entity" && column.as !== "reference") return undefined;
  const name = column.by === "id" ? idText(String(value)) : String(value).replace(/\s+/g, " ");
  const id = nested?.id ?? (column.by === "id" ? name : undefined);
  const typed =
    column.as === "reference" ? { type: column.type ?? recordType } : { type: column.type, guessedType: true };
  return { name, ...typed, ...(id !== undefined && { id }) };
}
