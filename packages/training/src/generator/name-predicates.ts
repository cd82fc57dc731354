import type { PredicateName } from "#answering";
import { hasChinese } from "#facts";
import type { Random } from "../random.js";
import type { Language } from "./grammar.js";
import { inLanguage } from "./hop-slots.js";
import type { End, Hop, Relation } from "./schema.js";

/** What file and sheet names give as labels. */
const VAGUE_LABELS = ["data", "record", "item", "sheet1", "export", "node", "table", "list", "row", "db", "info"];

export interface StoredRelation {
  readonly relation: Relation;
  readonly predicate: PredicateName;
  /** It is stored from its `to` to its `from`. */
  readonly flipped: boolean;
}

/** Names the relations as one graph might: typed or bare, in either language, some stored the other way round. */
export function namePredicates(hops: readonly Hop[], language: Language, random: Random): StoredRelation[] {
  const typed = random.chance(0.55);
  const labels = new Map<End, string | undefined>();
  const labelOf = (end: End): string | undefined => {
    if (typeof end === "string") return end === "text" || random.chance(0.15) ? undefined : end;
    if (typed && !labels.has(end)) {
      const nouns = inLanguage(end.nouns, random.chance(0.85) ? language : "english");
      labels.set(end, random.pick(nouns.length === 0 || random.chance(0.12) ? VAGUE_LABELS : nouns));
    }
    return labels.get(end);
  };
  const taken = new Set<string>();
  const unused = (names: readonly string[]): string[] => inLanguage(names, language).filter((name) => !taken.has(name));

  return hops.map(({ relation, source, target }) => {
    const flipped = typeof target !== "string" && unused(relation.inverseNames).length > 0 && random.chance(0.22);
    const candidates = unused(flipped ? relation.inverseNames : relation.names);
    const nouns = flipped ? [] : unused(relation.nouns).slice(0, 2);
    let name = random.pick([candidates, nouns].flat().length > 0 ? [...candidates, ...nouns] : relation.names);
    taken.add(name);
    if (!hasChinese(name) && random.chance(0.04)) name = name.replaceAll(/[_ ]/g, "");
    const [from, to] = flipped ? [target, source] : [source, target];
    if (typeof from !== "string" && random.chance(0.04)) name = `${random.pick(from.nouns)}.${name}`;
    // A year is a number, and a table's column of entities has no label but its own heading.
    const value = to === "date" && random.chance(0.35) ? "number" : to;
    const end = typeof value !== "string" && random.chance(0.3) ? undefined : labelOf(value);
    return { relation, flipped, predicate: { name, from: labelOf(from), to: end } };
  });
}
