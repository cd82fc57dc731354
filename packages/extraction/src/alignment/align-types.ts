import { normaliseName, schemaWords } from "#facts";
import type { AlignedType, Likeness, Overrules } from "./alignment.js";
import type { Draft } from "./draft.js";
import type { Survey } from "./survey.js";

/** Only these three exclude each other. A work or a product may be named like anything. */
const KINDS = new Map([
  ["PER", ["person", "employee", "staff"]],
  ["ORG", ["organization", "company", "team"]],
  ["LOC", ["place", "city", "country"]],
]);
const ALIKE = 0.68;
const LEAD = 0.1;

async function kindByMeaning(label: string, likeness: Likeness): Promise<string | undefined> {
  const scores = [];
  for (const [kind, words] of KINDS) {
    for (const word of words) scores.push({ kind, score: (await likeness(word, label))[0] });
  }
  const [best, ...others] = scores.sort((a, b) => b.score - a.score);
  const rival = others.find(({ kind }) => kind !== best?.kind);
  return best && best.score >= ALIKE && best.score - (rival?.score ?? 0) >= LEAD ? best.kind : undefined;
}

/** Works out which imported types the names of each extracted type can belong to. */
export async function alignTypes(
  types: readonly string[],
  {
    survey,
    drafts,
    overrules,
    likeness,
  }: { survey: Survey; drafts: readonly Draft[]; overrules: Overrules; likeness: Likeness },
): Promise<AlignedType[]> {
  const found = new Map(
    drafts.flatMap(([subject, subjectType, , object, objectType]) => [
      [normaliseName(subject), subjectType],
      [normaliseName(object), objectType],
    ]),
  );
  const excluded = new Map<string, string[]>();
  for (const [label, names] of survey.types) {
    const seen = [...found].flatMap(([name, type]) => (names.has(name) ? [type] : []));
    const count = (kind: string): number => seen.filter((type) => type === kind).length;
    const kind =
      (await kindByMeaning(label, likeness)) ??
      [...KINDS.keys()].find((own) => count(own) >= Math.max(3, 0.8 * seen.length));
    const isBorneOut = (other: string): boolean => count(other) >= Math.max(2, seen.length / 4);
    excluded.set(
      label,
      kind === undefined ? [] : [...KINDS.keys()].filter((other) => other !== kind && !isBorneOut(other)),
    );
  }
  const labels = [...excluded.keys()].sort();
  return types.map((type) => {
    const given = overrules.find(([name]) => name === type)?.[1].map(schemaWords);
    const joins = labels.filter((label) => given?.includes(schemaWords(label)) ?? !excluded.get(label)?.includes(type));
    return { type, joins, unlike: labels.filter((label) => !joins.includes(label)), by: given ? "user" : "meaning" };
  });
}
