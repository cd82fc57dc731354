import { z } from "zod";
import type { PredicateName } from "#answering";
import { Grammar } from "../generator/grammar.js";
import { drawName, type NamePool } from "../generator/name-pool.js";
import { roughen } from "../generator/roughen.js";
import {
  bothWays,
  type Choice,
  fillNames,
  type GroupSource,
  markPhrase,
  sameChoice,
  SUBJECT,
  withoutMarks,
} from "../parser/example.js";
import type { Random } from "../random.js";
import { readJson, readTable } from "./data-files.js";

const propertyFile = z.array(
  z.object({ id: z.string(), label: z.string(), aliases: z.array(z.string()), datatype: z.string() }),
);
const chineseFile = z.object({ properties: z.record(z.string(), z.string().nullable()) });
const templateFile = z.array(
  z.object({
    template_key: z.object({ p: z.string() }),
    templates: z.array(z.object({ left: z.string(), right: z.string() })),
  }),
);

export interface WikidataProperty {
  readonly label: string;
  readonly aliases: readonly string[];
  readonly chinese: string | undefined;
  readonly datatype: string;
  readonly mutual: boolean;
  /** Questions with `{}` for the subject. */
  readonly patterns: { readonly pattern: string; readonly inverse: boolean }[];
}

const VALUE_TYPES: Record<string, string> = { quantity: "number", time: "date" };
/** Properties that hold both ways, such as spouse, sibling, shares border with and twinned with. */
const MUTUAL = new Set(
  "P26 P47 P129 P190 P197 P451 P460 P461 P514 P530 P1327 P1889 P2652 P2789 P3032 P3373".split(" "),
);

/** Wikidata's properties, with the questions that KGConv and Levy et al. wrote for them. */
export async function readWikidataProperties(folder: string): Promise<WikidataProperty[]> {
  const chinese = chineseFile.parse(await readJson(folder, "qa/wikidata-properties/properties-zh.json")).properties;
  const byId = new Map<string, WikidataProperty>();
  for (const { id, ...property } of propertyFile.parse(await readJson(folder, "qa/wikidata-properties/props.json"))) {
    if (property.datatype !== "external-id")
      byId.set(id, { ...property, chinese: chinese[id] ?? undefined, mutual: MUTUAL.has(id), patterns: [] });
  }
  for (const { template_key: key, templates } of templateFile.parse(
    await readJson(folder, "qa/kgconv/template_library.json"),
  )) {
    const inverse = key.p.startsWith("-");
    const patterns = templates.map(({ left, right }) => ({ pattern: left + SUBJECT + right, inverse }));
    byId.get(key.p.replace("-", ""))?.patterns.push(...patterns);
  }
  const byLabel = new Map([...byId.values()].map((property) => [property.label, property]));
  for (const [label = "", question = ""] of await readTable(folder, "qa/zero-shot-re/train.very_small.0")) {
    const pattern = question.replace("XXX", SUBJECT);
    const patterns = byLabel.get(label)?.patterns;
    if (patterns?.every((known) => known.pattern !== pattern)) patterns.push({ pattern, inverse: false });
  }
  return [...byId.values()];
}

function nameProperty({ label, aliases, chinese, datatype }: WikidataProperty, random: Random): PredicateName {
  // An alias that ends in a preposition may read in the other direction.
  const others = aliases.filter((alias) => alias.length < 30 && !/ (?:of|for|to)$/.test(alias));
  const name = random.weighted([
    [6, label],
    [others.length > 0 ? 3 : 0, random.pick(others.length > 0 ? others : [label])],
    [chinese ? 1 : 0, chinese ?? label],
  ]);
  return { name, to: VALUE_TYPES[datatype] };
}

/** People's own questions for the last hop, around up to two hops that are named by a property's noun. */
export function wikidataGroups(properties: readonly WikidataProperty[], pool: NamePool): GroupSource {
  const grammar = new Grammar("english");
  const isNoun = (label: string): boolean =>
    /^[a-z ]{3,24}$/.test(label) && !/^(?:has|is) |(?: (?:of|by|to|in|on|at|for|with|from|as)|ed|[^s]s)$/.test(label);
  const asked = properties.filter(({ patterns }) => patterns.length > 0);
  const weighted = asked.map((property) => [Math.min(property.patterns.length, 300) ** 0.5, property] as const);
  const nouns = properties.filter(({ label }) => isNoun(label));
  const links = nouns.filter(({ datatype }) => datatype === "wikibase-item");
  const commonLinks = links.filter(({ patterns }) => patterns.length >= 10);

  return (random) => {
    const used: WikidataProperty[] = [];
    const choose = (property: WikidataProperty, inverse: boolean): Choice => {
      if (!used.includes(property)) used.push(property);
      return { predicate: used.indexOf(property), inverse };
    };
    const nounOf = ({ label, aliases }: WikidataProperty): string =>
      random.pick([label, label, ...aliases.filter(isNoun).slice(0, 4)]);
    const inner = Array.from({ length: 4 }, (_, index) => random.pick(index < 3 ? commonLinks : links));
    const drafts = Array.from({ length: 10 }, () => {
      const path: Choice[] = [];
      let phrase = SUBJECT;
      const nest = (property: WikidataProperty): void => {
        const possessive = withoutMarks(phrase).startsWith(SUBJECT) && random.chance(0.55);
        const longer = possessive ? `${phrase}'s ${nounOf(property)}` : `the ${nounOf(property)} of ${phrase}`;
        phrase = markPhrase(longer, path.push(choose(property, false)));
      };
      for (let hops = random.pick([0, 0, 0, 1, 1, 2]); hops > 0; hops--) nest(random.pick(inner));
      if (random.chance(0.25)) {
        nest(random.pick(random.chance(0.5) ? nouns : inner));
        return { pattern: random.pick(["what is ", "who is ", "", "what is the name of "]) + phrase, path };
      }
      const property = random.weighted(weighted);
      const { pattern, inverse } = random.pick(property.patterns);
      return { pattern: pattern.replace(SUBJECT, phrase), path: [...path, choose(property, inverse)] };
    });
    const choices = used.flatMap((_, predicate) => bothWays(predicate));
    const isRight = (choice: Choice, gold: Choice): boolean =>
      used[gold.predicate]?.mutual ? choice.predicate === gold.predicate : sameChoice(choice, gold);
    return {
      mutual: used.flatMap(({ mutual }, index) => (mutual ? index : [])),
      predicates: used.map((property) => nameProperty(property, random)),
      examples: drafts.map(({ pattern, path }) => ({
        ...fillNames(roughen(pattern, grammar, random), drawName(pool, [], "english", random)),
        kind: "lookup",
        hops: path.map((gold) => ({ gold, rivals: choices.filter((choice) => !isRight(choice, gold)) })),
      })),
    };
  };
}
