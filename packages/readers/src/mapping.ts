import { AskgraphError } from "#facts";
import { z } from "zod";
import { readText } from "./text/read-text.js";

const role = z.enum(["name", "id", "alias", "entity", "reference", "string", "number", "boolean", "date", "skip"]);
const decimal = z.enum([".", ","]);
const dateOrder = z.enum(["dmy", "mdy", "ymd"]);

const column = z.strictObject({
  as: role.optional(),
  /** The label of the entities that the column names. */
  type: z.string().min(1).optional(),
  /** Whether the column holds the entities' names or their ids. */
  by: z.enum(["name", "id"]).optional(),
  /** What separates the values of a list inside a cell; null leaves cells whole. */
  split: z.string().min(1).nullable().optional(),
  decimal: decimal.optional(),
  dateOrder: dateOrder.optional(),
  /** The dates are a spreadsheet's day numbers, such as 45292. */
  serial: z.boolean().optional(),
  /** A sign to drop from numbers, such as `$` or `%`. */
  unit: z.string().min(1).optional(),
  /** What else means that there is no value, besides an empty cell, `NULL` and the like. */
  nulls: z.array(z.string()).optional(),
  /** The predicate to store in place of the heading. */
  predicate: z.string().min(1).optional(),
});

const table = z.strictObject({
  type: z.string().min(1).optional(),
  /** 0 when there is no header: the columns are then `column 1`, `column 2`… */
  headerRow: z.int().nonnegative().optional(),
  /** Whether records with one name, no id and different content are one entity or several. */
  repeatedNames: z.enum(["merge", "separate"]).optional(),
  decimal: decimal.optional(),
  dateOrder: dateOrder.optional(),
  /** By heading, JSON key or, for triples, predicate. */
  columns: z
    .record(
      z.string(),
      z.preprocess((value) => (typeof value === "string" ? { as: value } : value), column),
    )
    .optional(),
  /** Doubts about the decisions, for people to read. They change nothing. */
  notes: z.array(z.string()).optional(),
});

const mapping = table.extend({
  format: z.enum(["csv", "triples", "xlsx", "json", "jsonl", "turtle", "ntriples", "export"]).optional(),
  delimiter: z.string().min(1).optional(),
  /** The key under which a JSON object holds its array of records. */
  records: z.string().optional(),
  /** By the name of a sheet, or by key when a JSON object holds several arrays of records. */
  sheets: z.record(z.string(), table.extend({ skip: z.boolean().optional() })).optional(),
});

export type Role = z.infer<typeof role>;
export type Decimal = z.infer<typeof decimal>;
export type DateOrder = z.infer<typeof dateOrder>;
export type ColumnMapping = z.infer<typeof column>;
/** How one column is read, with nothing left to work out. */
export type Column = ColumnMapping & { readonly as: Role };
export type TableMapping = z.infer<typeof table>;
/** What a user lays down about a file. Whatever it leaves out is worked out. */
export type Mapping = z.infer<typeof mapping>;
export type Format = NonNullable<Mapping["format"]>;
/** What was worked out about a file, in the form of a mapping so that it can be copied and edited. */
export type Decisions = Mapping & { readonly format: Format };

/** Checks a mapping, given as JSON text or as the parsed value. */
export function parseMapping(json: unknown, name = "The mapping"): Mapping {
  const result = mapping.safeParse(typeof json === "string" ? parseJson(json, name) : json);
  if (!result.success) throw new AskgraphError("bad_input", `${name} is not valid:\n${z.prettifyError(result.error)}`);
  return result.data;
}

export async function readMapping(path: string): Promise<Mapping> {
  return parseMapping(await readText(path), `The mapping ${path}`);
}

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new AskgraphError("bad_input", `${name} is not JSON: ${(cause as Error).message}`, { cause });
  }
}
