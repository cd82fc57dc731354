import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { packagePath } from "#facts";

const list = z
  .string()
  .default("")
  .transform((text) => text.split(" | ").filter(Boolean));

const entityType = z.object({ nouns: list, examples: list, person: z.boolean().default(false) });
const relation = z.object({
  from: z.string(),
  to: z.string(),
  mutual: z.boolean().default(false),
  names: list,
  inverseNames: list,
  nouns: list,
  backNouns: list,
  links: list,
  backLinks: list,
  ask: list,
  askBack: list,
  check: list,
});
const schemaFile = z.object({
  types: z.record(z.string(), entityType),
  relations: z.record(z.string(), relation),
  shortcuts: z.array(z.object({ path: z.string(), nouns: list, ask: list })).default([]),
});

export type EntityType = z.infer<typeof entityType>;
export type Relation = z.infer<typeof relation>;
/** An entity type, or `number`, `date` or `text`. */
export type End = EntityType | string;

/** A relation in one direction, with the words for that direction. */
export interface Hop {
  readonly relation: Relation;
  readonly inverse: boolean;
  readonly source: EntityType;
  readonly target: End;
  readonly roles: readonly string[];
  readonly backRoles: readonly string[];
  readonly outLinks: readonly string[];
  readonly inLinks: readonly string[];
  readonly asks: readonly string[];
  readonly checks: readonly string[];
}

export interface Shortcut {
  readonly path: readonly Hop[];
  readonly roles: readonly string[];
  readonly asks: readonly string[];
}

export interface Schema {
  readonly name: string;
  readonly hops: readonly Hop[];
  readonly shortcuts: readonly Shortcut[];
}

function hopsOf(relation: Relation, from: EntityType, to: End): Hop[] {
  const { nouns, links, backLinks, mutual } = relation;
  const backNouns = mutual ? nouns : relation.backNouns;
  const forwards = { roles: nouns, backRoles: backNouns, outLinks: links, inLinks: backLinks };
  const backwards = { roles: backNouns, backRoles: nouns, outLinks: backLinks, inLinks: links };
  const hop = { relation, inverse: false, source: from, target: to, ...forwards, asks: relation.ask };
  if (typeof to === "string") return [{ ...hop, checks: relation.check }];
  return [
    { ...hop, checks: relation.check },
    { relation, inverse: true, source: to, target: from, ...backwards, asks: relation.askBack, checks: [] },
  ];
}

function readSchema(folder: string, file: string): Schema {
  const { types, relations, shortcuts } = schemaFile.parse(parse(readFileSync(join(folder, file), "utf8")));
  const need = <T>(value: T | undefined, name: string): T => {
    if (value === undefined) throw new Error(`${file} refers to ${name}, which it does not define`);
    return value;
  };
  const hops = Object.values(relations).flatMap((r) => hopsOf(r, need(types[r.from], r.from), types[r.to] ?? r.to));
  const hopNamed = (name: string): Hop => {
    const named = relations[name.replace("^", "")];
    return need(
      hops.find((hop) => hop.relation === named && hop.inverse === name.startsWith("^")),
      name,
    );
  };
  return {
    name: file.replace(".yaml", ""),
    hops,
    shortcuts: shortcuts.map(({ path, nouns, ask }) => ({
      path: path.split("/").map(hopNamed),
      roles: nouns,
      asks: ask,
    })),
  };
}

/** The columns that any table may have, such as an id or a link. */
export function readCommonColumns(): readonly Hop[] {
  return readSchema(packagePath("packages/training/grammar"), "common-columns.yaml").hops;
}

export function readSchemas(): Schema[] {
  const folder = packagePath("packages/training/schemas");
  const files = readdirSync(folder).filter((file) => file.endsWith(".yaml"));
  return files.sort().map((file) => readSchema(folder, file));
}
