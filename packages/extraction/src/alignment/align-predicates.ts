import { groupBy, normaliseName, schemaWords } from "#facts";
import type { RelationLabel } from "../extractor-manifest.js";
import type { AlignedPredicate, Likeness, Overrules } from "./alignment.js";
import { type Draft, valueFor } from "./draft.js";
import type { ImportedPredicate, Survey } from "./survey.js";

/** Names mean the same when they are this alike, and no other relation comes near. */
const ALIKE = 0.82;
const LEAD = 0.03;
/** Below this, shared facts are a coincidence unless there are more of them. */
const RELATED = 0.6;

interface Candidate {
  readonly relation: RelationLabel;
  readonly target: ImportedPredicate;
  readonly inverse: boolean;
  readonly likeness: number;
  /** Of the distinct extracted facts whose subject has the imported predicate: how many there are, and how many agree. */
  readonly comparable: number;
  readonly shared: number;
}

function overlap(
  drafts: readonly Draft[],
  { facts, holds }: ImportedPredicate,
  inverse: boolean,
): Pick<Candidate, "comparable" | "shared"> {
  const agreed = new Map<string, boolean>();
  for (const draft of drafts) {
    const object = holds === "entity" ? draft[3] : valueFor(draft, holds)?.value;
    if (object === undefined) continue;
    const ends = [normaliseName(draft[0]), normaliseName(String(object))];
    const [from = "", to = ""] = inverse ? ends.reverse() : ends;
    const known = facts.get(from);
    if (known) agreed.set(`${from}\n${to}`, known.has(to));
  }
  return { comparable: agreed.size, shared: [...agreed.values()].filter(Boolean).length };
}

function choose(candidates: readonly Candidate[]): (Candidate & Pick<AlignedPredicate, "by">) | undefined {
  const named = candidates.find(({ relation, target, inverse }) =>
    [relation.name, ...relation.otherNames].some((name) => !inverse && schemaWords(name) === schemaWords(target.name)),
  );
  if (named) return { ...named, by: "name" };

  const [best, ...others] = candidates.toSorted((a, b) => b.likeness - a.likeness);
  const rival = others.find(({ relation }) => relation !== best?.relation && relation.inverse !== best?.relation.name);
  const isRefuted = best && best.comparable >= 5 && best.shared < best.comparable / 5;
  if (best && best.likeness >= ALIKE && best.likeness - (rival?.likeness ?? 0) >= LEAD && !isRefuted)
    return { ...best, by: "meaning" };

  const [borne] = candidates
    .filter(({ shared, comparable, likeness }) => shared >= (likeness >= RELATED ? 2 : 3) && shared >= 0.7 * comparable)
    .sort((a, b) => b.shared - a.shared || Number(a.inverse) - Number(b.inverse) || b.likeness - a.likeness);
  return borne && { ...borne, by: "overlap" };
}

function overruled(overrules: Overrules, { predicates }: Survey): AlignedPredicate[] {
  return overrules.flatMap(([extracted, [path]]) => {
    const target = path === undefined ? undefined : predicates.get(schemaWords(path.replace(/^\^/, "")));
    return target
      ? [
          {
            extracted,
            imported: target.name,
            inverse: !!path?.startsWith("^"),
            holds: target.holds,
            by: "user" as const,
          },
        ]
      : [];
  });
}

/** Gives each imported predicate the one relation that says the same, if there is one. */
export async function alignPredicates(
  relations: readonly RelationLabel[],
  {
    survey,
    drafts,
    overrules,
    likeness,
  }: { survey: Survey; drafts: readonly Draft[]; overrules: Overrules; likeness: Likeness },
): Promise<AlignedPredicate[]> {
  const byPredicate = groupBy(drafts, (draft) => draft[2]);
  const chosen = [];
  for (const target of survey.predicates.values()) {
    const candidates: Candidate[] = [];
    for (const relation of relations) {
      const both = await likeness(relation.name, target.name);
      for (const inverse of target.holds === "entity" ? [false, true] : [false]) {
        const facts = overlap(byPredicate.get(relation.name) ?? [], target, inverse);
        candidates.push({ relation, target, inverse, likeness: both[inverse ? 1 : 0], ...facts });
      }
    }
    chosen.push(choose(candidates) ?? []);
  }
  const rank = { name: 0, meaning: 1, overlap: 2, user: 3 };
  const ranked = chosen
    .flat()
    .sort((a, b) => rank[a.by] - rank[b.by] || b.shared - a.shared || b.likeness - a.likeness);
  const found = Array.from(
    groupBy(ranked, ({ relation }) => relation.name),
    ([extracted, [{ target, inverse, by }]]) => ({
      extracted,
      imported: target.name,
      inverse,
      holds: target.holds,
      by,
    }),
  );
  const isFree = ({ extracted }: AlignedPredicate): boolean => !overrules.some(([name]) => name === extracted);
  return [...overruled(overrules, survey), ...found.filter(isFree)].sort((a, b) =>
    a.extracted < b.extracted ? -1 : 1,
  );
}
