import { z } from "zod";
import { REFERENCE, referentOf, REFERRING_PHRASE } from "#extraction";
import { overlaps } from "#facts";
import { readJson } from "../../data/data-files.js";
import { joinTokens } from "../join-tokens.js";
import type { Coverage, LabelledFact, LabelledMention, LabelledText } from "../labelled-text.js";
import type { GoldDocument } from "../score-documents.js";
import { defaultRelation, PARENT_PRONOUNS } from "./default-labels.js";

const vertex = z.object({
  name: z.string(),
  sent_id: z.number(),
  pos: z.tuple([z.number(), z.number()]),
  type: z.string(),
});
const label = z
  .object({ h: z.number(), t: z.number(), r: z.string(), evidence: z.array(z.number()) })
  .transform(({ h, t, r, evidence }) => ({ subject: h, relation: defaultRelation(r) ?? r, object: t, evidence }));
const document = z.object({
  title: z.string(),
  sents: z.array(z.array(z.string())),
  vertexSet: z.array(z.array(vertex)),
  labels: z.array(label),
});
export type DocredDocument = z.infer<typeof document>;

/** The labels say little of which sentence states a fact, so many that a pronoun is in are missed. */
const REFERENCE_COVERAGE = 0.4;

export async function readDocred(folder: string, name: string): Promise<DocredDocument[]> {
  return z.array(document).parse(await readJson(folder, `extraction/${name}.json`));
}

export function sharesSentence({ vertexSet }: DocredDocument, { subject, object }: LabelledFact): boolean {
  return (vertexSet[subject] ?? []).some((a) => vertexSet[object]?.some((b) => a.sent_id === b.sent_id));
}

/** These are lead paragraphs, so a pronoun that fits the first name in one nearly always stands for it. */
function topicOf({ sents, vertexSet }: DocredDocument): { entity: number; pronoun: "he" | "she" | undefined } {
  const starts = vertexSet.map((own) => Math.min(...own.map(({ sent_id, pos }) => sent_id * 1000 + pos[0])));
  const entity = starts.indexOf(Math.min(...starts));
  const [he = 0, she = 0] = ["he", "she"].map(
    (kind) => sents.flat().filter((word) => referentOf(word) === kind).length,
  );
  const pronoun = he > 3 * she ? "he" : she > 3 * he ? "she" : undefined;
  const opens = (starts[entity] ?? 0) < 4;
  return {
    entity: opens ? entity : -1,
    pronoun: opens && vertexSet[entity]?.[0]?.type === "PER" ? pronoun : undefined,
  };
}

/** A document's sentences, with the facts whose ends they hold by name or by a reference to the topic. */
export function docredSentences(own: DocredDocument, coverage: Coverage, asProse: boolean): LabelledText[] {
  const topic = topicOf(own);
  const topicType = own.vertexSet[topic.entity]?.[0]?.type ?? "PER";
  const pronouns = new Map<number, LabelledMention["pronoun"]>(
    own.labels.flatMap(({ relation, object }) =>
      PARENT_PRONOUNS[relation] ? [[object, PARENT_PRONOUNS[relation]]] : [],
    ),
  );
  pronouns.set(topic.entity, topic.pronoun);
  return own.sents.map((tokens, sentence) => {
    const joined = joinTokens(tokens, asProse);
    const names = own.vertexSet.flatMap((mentions, entity) =>
      mentions
        .filter(({ sent_id }) => sent_id === sentence)
        .map(({ pos, type }): LabelledMention => ({
          ...joined.span(...pos),
          entity,
          type,
          pronoun: pronouns.get(entity),
        })),
    );
    const references = Array.from(joined.text.matchAll(REFERRING_PHRASE)).flatMap(({ index: start, 0: phrase }) => {
      const [referent, span] = [referentOf(phrase), { start, end: start + phrase.length }];
      const fits =
        topicType === "PER" ? referent === topic.pronoun : referent === topicType || (referent === "it" && start < 20);
      return fits && !names.some((name) => overlaps(name, span))
        ? [{ ...span, entity: topic.entity, type: REFERENCE, trust: REFERENCE_COVERAGE }]
        : [];
    });
    const isNamed = (entity: number): boolean => names.some((name) => name.entity === entity);
    const facts = own.labels.filter(({ subject, object, evidence }) => {
      const isStated = references.length > 0 && (evidence.length === 0 || evidence.includes(sentence));
      return [subject, object].every((entity) => isNamed(entity) || (isStated && entity === topic.entity));
    });
    return { text: joined.text, mentions: [...names, ...references], facts, coverage };
  });
}

/** As prose. Only facts whose ends share a sentence must be found. */
export function docredGold(own: DocredDocument): GoldDocument {
  const names = (entity: number): string[] =>
    (own.vertexSet[entity] ?? []).flatMap(({ name, sent_id, pos }) => [
      name,
      own.sents[sent_id]?.slice(...pos).join("") ?? name,
    ]);
  return {
    text: own.sents.map((tokens) => joinTokens(tokens, true).text).join(" "),
    facts: own.labels.map((fact) => ({
      subject: names(fact.subject),
      relation: fact.relation,
      object: names(fact.object),
      expected: sharesSentence(own, fact),
    })),
  };
}
