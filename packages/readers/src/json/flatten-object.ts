import type { Field } from "../records/data-record.js";
import type { Scalar } from "../values/read-literal.js";

type JsonObject = Readonly<Record<string, unknown>>;

/** Keys under which GeoJSON, JSON:API and search engines keep a record's own fields. */
const ENVELOPE = /^(properties|attributes|fields|_source)$/;
const NAME_KEYS = [/^(full_?)?name$|^名称$|^姓名$/i, /^(title|label)$/i];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isScalar(value: unknown): value is Scalar {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}

/** A nested object with a name is an entity, and its other keys describe it. Any other is part of what holds it. */
export function flattenObject(record: JsonObject): Field[] {
  const fields: Field[] = [];

  function add(heading: string, value: unknown, context: Pick<Field, "owner" | "listed">): void {
    if (Array.isArray(value)) {
      for (const item of value) add(heading, item, { ...context, listed: true });
    } else if (!isObject(value)) {
      fields.push({
        heading,
        value: typeof value === "string" ? value.trim() : isScalar(value) ? value : "",
        ...context,
      });
    } else {
      const entries = Object.entries(value);
      const name = NAME_KEYS.flatMap((key) =>
        entries.filter((entry) => key.test(entry[0]) && isScalar(entry[1]) && entry[1] !== ""),
      )[0];
      const id = name && entries.find((entry) => /^[_@]?id$/i.test(entry[0]) && isScalar(entry[1]) && entry[1] !== "");
      const owner = name && {
        heading,
        value: String(name[1]).trim(),
        nested: id ? { id: String(id[1]) } : {},
        ...context,
      };
      if (owner) fields.push(owner);
      for (const entry of entries)
        if (entry !== name && entry !== id) add(`${heading}.${entry[0]}`, entry[1], owner ? { owner } : context);
    }
  }

  for (const [key, value] of Object.entries(record)) {
    const entries = ENVELOPE.test(key) && isObject(value) ? Object.entries(value) : [[key, value] as const];
    for (const [heading, member] of entries) add(heading.trim() || "column", member, {});
  }
  return fields;
}
