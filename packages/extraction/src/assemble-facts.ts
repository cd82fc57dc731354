import { groupBy, hasChinese, type Literal, type Span } from "#facts";
import { type ExtractorManifest, REFERENCE } from "./extractor-manifest.js";
import type { Reading } from "./pfn/reading.js";
import { resolveReferences } from "./resolve-references.js";
import { type Sentence, unwrap } from "./split-sentences.js";
import { typedValue } from "./typed-value.js";

export interface Triple {
  readonly subject: string;
  readonly predicate: string;
  readonly object: string;
  readonly subjectType: string;
  readonly objectType: string;
  /** Where the object is a date, a number or a piece of text rather than an entity. */
  readonly value?: Literal;
  readonly confidence: number;
  readonly sentence: string;
  readonly page?: number;
}

/** Candidate facts that were left out, by reason. */
export interface Dropped {
  /** Under the threshold. */
  lowConfidence: number;
  /** An end is a pronoun or a surname whose entity is in doubt. */
  unclearReference: number;
  /** The sentence is a question. */
  notAsserted: number;
}

export interface DocumentFacts {
  /** Offsets are into the document's text. */
  readonly entities: readonly (Span & { readonly text: string; readonly type: string })[];
  readonly triples: readonly Triple[];
  readonly sentences: number;
  readonly dropped: Dropped;
}

export type FactRules = Pick<ExtractorManifest, "relations" | "thresholds">;

/** "the United States" and "United States" are one name. */
const ARTICLE = /^the (?=\p{Lu})/u;
/** A pronoun may have been given to the wrong entity. */
const REFERENCE_TRUST = 0.9;
const QUESTION = /[?？]["”’)]?$/;
/** Lower scores are not worth calling candidates in a report. */
const NOTEWORTHY = 0.3;

export function thresholdFor(sentence: string, { chinese, other }: FactRules["thresholds"]): number {
  const characters = sentence.match(/\p{Script=Han}/gu)?.length ?? 0;
  return hasChinese(sentence) && characters > (sentence.match(/[a-z]+/gi)?.length ?? 0) ? chinese : other;
}

/** Turns what the model read in each sentence of a document into its facts. */
export function assembleFacts(
  sentences: readonly Sentence[],
  readings: readonly Reading[],
  { relations, thresholds }: FactRules,
): DocumentFacts {
  const textual = new Set(relations.filter((relation) => relation.textual).map(({ name }) => name));
  const mentions = sentences.map(({ text }, sentence) =>
    (readings[sentence]?.mentions ?? []).map((m) => ({
      ...m,
      sentence,
      text: unwrap(text.slice(m.start, m.end)).replace(m.type === REFERENCE ? "" : ARTICLE, ""),
    })),
  );
  const entities = resolveReferences(mentions);
  const dropped: Dropped = { lowConfidence: 0, unclearReference: 0, notAsserted: 0 };
  const drop = (reason: keyof Dropped): [] => (dropped[reason]++, []);

  const triples = sentences.flatMap(({ text, page }, index) => {
    const threshold = thresholdFor(text, thresholds);
    const sentence = unwrap(text);
    // A title may end in a question mark.
    const asks = QUESTION.test(text) && !mentions[index]?.some(({ end }) => /^["”’)]?$/.test(text.slice(end)));
    const found = (readings[index]?.relations ?? []).flatMap(({ relation, confidence: read, ...ends }): Triple[] => {
      const refers = [ends.subject, ends.object].some((end) => mentions[index]?.[end]?.type === REFERENCE);
      const confidence = refers ? read * REFERENCE_TRUST : read;
      if (confidence < threshold) return confidence < NOTEWORTHY ? [] : drop("lowConfidence");
      if (asks) return drop("notAsserted");
      const written = mentions[index]?.[ends.object];
      const subject = entities[index]?.[ends.subject];
      const object = textual.has(relation)
        ? written && { name: written.text, type: written.type }
        : entities[index]?.[ends.object];
      if (!subject || !object || object.type === REFERENCE) return drop("unclearReference");
      if (subject.name === object.name || typedValue(subject.name, subject.type)) return [];
      const value: Literal | undefined = textual.has(relation)
        ? { type: "string", value: object.name }
        : typedValue(object.name, object.type);
      return [
        {
          subject: subject.name,
          predicate: relation,
          object: object.name,
          confidence: Math.round(confidence * 100) / 100,
          sentence,
          subjectType: subject.type,
          objectType: object.type,
          ...(value && { value }),
          ...(page !== undefined && { page }),
        },
      ];
    });
    const distinct = groupBy(found, ({ subject, predicate, object }) => `${subject}\n${predicate}\n${object}`);
    return Array.from(distinct.values(), ([surest]) => surest);
  });

  const named = sentences.flatMap(({ text, start: offset }, index) =>
    (mentions[index] ?? [])
      .filter(({ type }) => type !== REFERENCE)
      .map(({ type, start, end }) => ({
        text: text.slice(start, end),
        type,
        start: offset + start,
        end: offset + end,
      })),
  );
  return { entities: named, triples, sentences: sentences.length, dropped };
}
