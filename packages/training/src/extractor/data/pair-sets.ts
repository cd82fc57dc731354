import { z } from "zod";
import { REFERENCE, referentOf } from "#extraction";
import { groupBy, type Span } from "#facts";
import { readJson, readLines } from "../../data/data-files.js";
import { joinTokens } from "../join-tokens.js";
import type { Coverage, LabelledText } from "../labelled-text.js";
import { defaultRelation, UNLABELLED } from "./default-labels.js";

// English sets that label only some pairs of a sentence, and no types.

type Pair = readonly [subject: Span, relation: string | undefined, object: Span];

const SPARSE: Coverage = { entities: UNLABELLED, relation: () => UNLABELLED };

function labelPairs(text: string, pairs: readonly Pair[], coverage = SPARSE): LabelledText[] {
  const number = ({ start, end }: Span): number => start * 10_000 + end;
  const spans = new Map(pairs.flatMap(([subject, , object]) => [subject, object]).map((span) => [number(span), span]));
  const mentions = Array.from(spans, ([entity, span]) => ({
    ...span,
    entity,
    type: referentOf(text.slice(span.start, span.end)) && REFERENCE,
  }));
  // A common noun is no name.
  const isName = ({ start, end }: Span): boolean =>
    /[\p{Lu}\d]/u.test(text.slice(start, end)) || !!referentOf(text.slice(start, end));
  const facts = pairs.flatMap(([subject, relation, object]) =>
    relation && isName(subject) && isName(object)
      ? [{ subject: number(subject), relation, object: number(object) }]
      : [],
  );
  return facts.length > 0 || coverage !== SPARSE ? [{ text, mentions: mentions.filter(isName), facts, coverage }] : [];
}

const range = z.object({ pos: z.tuple([z.number(), z.number()]) });
const wiki80Row = z.object({ token: z.array(z.string()), h: range, t: range, relation: z.string() });
const fewrelEnd = z
  .tuple([z.string(), z.string(), z.array(z.array(z.number()))])
  .transform(([, , [places = []]]) => places);
const fewrelFile = z.record(z.string(), z.array(z.object({ tokens: z.array(z.string()), h: fewrelEnd, t: fewrelEnd })));

/** Wiki80 and FewRel's validation part, evenly by relation. */
export async function readFewrel(folder: string, perRelation: number): Promise<LabelledText[]> {
  const lines = [
    ...(await readLines(folder, "extraction/wiki80/dev.txt")),
    ...(await readLines(folder, "extraction/wiki80/train_0.1.txt")),
  ];
  const toRange = (places: number[]): z.infer<typeof range> => ({ pos: [places[0] ?? 0, (places.at(-1) ?? 0) + 1] });
  const rows = [
    ...lines.map((line) => wiki80Row.parse(JSON.parse(line))),
    ...Object.entries(fewrelFile.parse(await readJson(folder, "extraction/fewrel/val_wiki.json"))).flatMap(
      ([relation, own]) => own.map(({ tokens, h, t }) => ({ token: tokens, h: toRange(h), t: toRange(t), relation })),
    ),
  ];
  const labelled = rows.flatMap(({ token, h, t, relation }) => {
    const joined = joinTokens(token, true);
    return labelPairs(joined.text, [[joined.span(...h.pos), defaultRelation(relation), joined.span(...t.pos)]]);
  });
  return [...groupBy(labelled, ({ facts }) => facts[0]?.relation ?? "").values()].flatMap((own) =>
    own.slice(0, perRelation),
  );
}

const KNOWLEDGENET: Readonly<Record<string, string>> = {
  CEO: "chief executive officer",
  DATE_FOUNDED: "inception",
  DATE_OF_BIRTH: "date of birth",
  DATE_OF_DEATH: "date of death",
  EDUCATED_AT: "educated at",
  FOUNDED_BY: "founded by",
  HEADQUARTERS: "headquarters location",
  NATIONALITY: "country of citizenship",
  PLACE_OF_BIRTH: "place of birth",
  PLACE_OF_RESIDENCE: "residence",
  POLITICAL_AFFILIATION: "member of political party",
  SPOUSE: "spouse",
  SUBSIDIARY_OF: "parent organization",
  CHILD_OF: "child",
};
const knowledgenetRow = z.object({
  passageStart: z.number(),
  passageText: z.string(),
  property: z.string(),
  fact: z
    .object({ subjectStart: z.number(), subjectEnd: z.number(), objectStart: z.number(), objectEnd: z.number() })
    .nullable(),
});

/** A passage is labelled in full for the properties that it has rows for. */
export async function readKnowledgenet(folder: string): Promise<LabelledText[]> {
  const lines = await readLines(folder, "extraction/knowledgenet/train_rows.jsonl");
  const rows = lines
    .map((line) => knowledgenetRow.parse(JSON.parse(line)))
    .filter(({ property }) => property in KNOWLEDGENET);
  return Array.from(groupBy(rows, ({ passageText }) => passageText)).flatMap(([text, own]) => {
    const pairs = own.flatMap(({ fact, passageStart: offset, property }): Pair[] => {
      if (!fact) return [];
      const subject = { start: fact.subjectStart - offset, end: fact.subjectEnd - offset };
      const object = { start: fact.objectStart - offset, end: fact.objectEnd - offset };
      return [property === "CHILD_OF" ? [object, "child", subject] : [subject, KNOWLEDGENET[property], object]];
    });
    const labelled = new Set(own.map(({ property }) => KNOWLEDGENET[property]));
    return labelPairs(text, pairs, { ...SPARSE, relation: (name) => (labelled.has(name) ? 0.9 : UNLABELLED) });
  });
}
