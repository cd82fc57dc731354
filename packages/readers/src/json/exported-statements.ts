import type { Mention, Place, Statement } from "#facts";
import { z } from "zod";
import type { Fault } from "../rows.js";
import { parseDate } from "../values/parse-date.js";
import { isObject } from "./flatten-object.js";
import type { JsonRow } from "./json-rows.js";

const name = z.string().min(1);
const common = z.object({
  subject: name,
  predicate: name,
  subjectType: name.optional(),
  subjectTypeGuessed: z.boolean().optional(),
  subjectUnlike: z.array(name).optional(),
  subjectId: name.optional(),
  sources: z
    .array(
      z.object({
        source: name,
        row: z.number().optional(),
        sheet: z.string().optional(),
        document: z.string().optional(),
        page: z.number().optional(),
        sentence: z.string().optional(),
        confidence: z.number().optional(),
        model: z.string().optional(),
      }),
    )
    .min(1),
});
const exported = z.discriminatedUnion("objectKind", [
  common.extend({
    objectKind: z.literal("entity"),
    object: name,
    objectType: name.optional(),
    objectTypeGuessed: z.boolean().optional(),
    objectUnlike: z.array(name).optional(),
    objectId: name.optional(),
  }),
  common.extend({ objectKind: z.literal("record") }),
  common.extend({ objectKind: z.literal("alias"), object: name }),
  common.extend({ objectKind: z.literal("string"), object: z.string() }),
  common.extend({ objectKind: z.literal("number"), object: z.number() }),
  common.extend({ objectKind: z.literal("boolean"), object: z.boolean() }),
  common.extend({
    objectKind: z.literal("date"),
    object: z.string().refine((text) => /^\d{4}-/.test(text) && parseDate(text), "not an ISO date"),
  }),
]);

export function isExported(value: unknown): boolean {
  return isObject(value) && "objectKind" in value && "sources" in value;
}

/** A line of `askgraph export`, as each of its sources first stated it. */
export function exportedStatements({ line, value }: JsonRow): Statement[] | Fault {
  const result = exported.safeParse(value);
  if (!result.success) {
    const issues = result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
    return { line, cause: `it is not an exported fact (${issues.join("; ")})` };
  }
  const fact = result.data;
  const subject = mention(fact.subject, fact.subjectType, fact.subjectTypeGuessed, fact.subjectId, fact.subjectUnlike);
  return fact.sources.map(({ source, ...place }) => statementOf(fact, { subject, place, origin: source }));
}

function statementOf(
  fact: z.infer<typeof exported>,
  about: { subject: Mention; place: Place; origin: string },
): Statement {
  const { predicate } = fact;
  switch (fact.objectKind) {
    case "record":
      return { kind: "entity", ...about };
    case "alias":
      return { kind: "alias", ...about, alias: fact.object };
    case "entity":
      return {
        kind: "link",
        ...about,
        predicate,
        object: mention(fact.object, fact.objectType, fact.objectTypeGuessed, fact.objectId, fact.objectUnlike),
      };
    case "number":
      return { kind: "value", ...about, predicate, object: { type: "number", value: fact.object } };
    case "boolean":
      return { kind: "value", ...about, predicate, object: { type: "boolean", value: fact.object } };
    default:
      return { kind: "value", ...about, predicate, object: { type: fact.objectKind, value: fact.object } };
  }
}

function mention(name: string, type?: string, guessedType?: boolean, id?: string, unlike?: string[]): Mention {
  return {
    name,
    ...(type && { type }),
    ...(guessedType && { guessedType }),
    ...(id && { id }),
    ...(unlike && { unlike }),
  };
}
