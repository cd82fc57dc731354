import type { PredicateName } from "#answering";
import { Grammar } from "../generator/grammar.js";
import { drawName, type NamePool } from "../generator/name-pool.js";
import { roughen } from "../generator/roughen.js";
import { fillNames, type GroupSource, SUBJECT } from "../parser/example.js";
import type { Random } from "../random.js";
import { readLines, readTable } from "./data-files.js";

export interface FreebaseQuestion {
  /** With `{}` for the subject. */
  readonly pattern: string;
  readonly subject?: string;
  /** Such as `film.film.directed_by`. */
  readonly relation: string;
}

export async function readSimpleQuestions(folder: string, split: "train" | "valid"): Promise<FreebaseQuestion[]> {
  const rows = await readTable(folder, "qa/simplequestions/sqb_mentions.tsv");
  return rows.flatMap(([own, , relation = "", , , subject = "", masked = ""]) =>
    own === split && subject && masked.match(/\bX\b/g)?.length === 1
      ? [{ pattern: masked.replace(/\bX\b/, SUBJECT), subject, relation }]
      : [],
  );
}

/** Questions that people put to a search engine. Those that pass through a compound value are left out. */
export async function readWebQuestions(folder: string): Promise<FreebaseQuestion[]> {
  const relations = await readLines(folder, "qa/webqsp/relations.txt");
  const rows = await readTable(folder, "qa/webqsp/WebQSP.RE.train.with_boundary.withpool.dlnlp.txt");
  return rows.flatMap(([gold = "", , text = ""]) => {
    const relation = relations[Number.parseInt(gold) - 1] ?? "";
    const pattern = text.replace(/ ?\$ARG\d ?/g, "").replace("<e>", SUBJECT);
    return relation.includes(".") && !relation.includes("..") && pattern.includes(SUBJECT)
      ? [{ pattern, relation }]
      : [];
  });
}

function nameRelation(relation: string, random: Random): PredicateName {
  const [name = "", type = ""] = relation.split(".").reverse();
  return random.weighted([
    [5, { name, from: type }],
    [4, { name }],
    [1, { name: relation }],
  ]);
}

/** Groups whose relations mostly share a domain, so that they are hard to tell apart. Common relations are damped. */
export function freebaseGroups(questions: readonly FreebaseQuestion[], pool: NamePool): GroupSource {
  const grammar = new Grammar("english");
  const byRelation = new Map<string, FreebaseQuestion[]>();
  for (const question of questions) {
    const own = byRelation.get(question.relation) ?? [];
    byRelation.set(question.relation, own);
    own.push(question);
  }
  const weighted = [...byRelation].map(([relation, own]) => [own.length ** 0.6, relation] as const);
  const domainOf = (relation: string): string => relation.slice(0, relation.indexOf("."));

  return (random) => {
    const domain = domainOf(random.weighted(weighted));
    const near = weighted.filter(([, relation]) => domainOf(relation) === domain);
    const drawn = Array.from({ length: 10 }, (_, index) => random.weighted(index < 6 ? near : weighted));
    const relations = [...new Set(drawn)];
    const predicates = relations.map((relation) => nameRelation(relation, random));
    const examples = drawn.map((relation) => {
      const { pattern, subject } = random.pick(byRelation.get(relation) ?? []);
      const name = subject !== undefined && random.chance(0.7) ? subject : drawName(pool, [], "english", random);
      const gold = { predicate: relations.indexOf(relation), inverse: false };
      // Freebase names both directions of most relations, so another relation's inverse may be no wrong choice.
      const rivals = predicates.flatMap(({ name: other }, predicate) =>
        other === predicates[gold.predicate]?.name ? [] : [{ predicate, inverse: false }],
      );
      const hops = [{ gold, rivals: [...rivals, { ...gold, inverse: true }] }];
      return { ...fillNames(roughen(pattern, grammar, random), name), kind: "lookup" as const, hops };
    });
    return { predicates, examples };
  };
}
