import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { REFERENCE, relationLabel, type TypeLabel } from "#extraction";
import { packagePath } from "#facts";

export const PROSE_FOLDER = packagePath("packages/training/prose");

export const DEFAULT_TYPES: readonly TypeLabel[] = [
  { name: "PER", pronoun: "he" },
  { name: "PER", pronoun: "she" },
  ...["ORG", "LOC", "TIME", "NUM", "MISC", REFERENCE].map((name) => ({ name })),
];

const entries = Object.entries(
  z
    .record(
      z.string(),
      z.looseObject({
        id: z.string().optional(),
        chinese: z.array(z.string()),
        english: z.array(z.string()).default([]),
      }),
    )
    .parse(parse(readFileSync(`${PROSE_FOLDER}/relations.yaml`, "utf8"))),
);

export const DEFAULT_RELATIONS = new Map(
  entries.map(([name, entry]) => [
    name,
    relationLabel.parse({ ...entry, name, otherNames: [...entry.english, ...entry.chinese] }),
  ]),
);

const BY_ANY_NAME = new Map(
  entries.flatMap(([name, { id = name, chinese }]) => [name, id, ...chinese].map((key) => [key, name])),
);

/** Takes an English label, a Wikidata id or a Chinese name. */
export function defaultRelation(key: string): string | undefined {
  return BY_ANY_NAME.get(key);
}

/** How far a set is trusted that a relation it has no labels for does not hold. */
export const UNLABELLED = 0.1;

export const PARENT_PRONOUNS: Readonly<Record<string, "he" | "she" | undefined>> = { father: "he", mother: "she" };
