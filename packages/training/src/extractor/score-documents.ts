import { assembleFacts, type Extractor, splitSentences, type Triple } from "#extraction";
import { normaliseName } from "#facts";
import { plainDocument } from "#readers";

export interface GoldDocument {
  readonly text: string;
  readonly facts: readonly {
    /** Each end has the names of all its mentions. */
    readonly subject: readonly string[];
    readonly relation: string;
    readonly object: readonly string[];
    /** Otherwise it is true, but finding it counts neither for nor against. */
    readonly expected: boolean;
  }[];
}

export interface Scores {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export function scoresOf(right: number, predicted: number, gold: number): Scores {
  return {
    precision: right / (predicted || 1),
    recall: right / (gold || 1),
    f1: (2 * right) / (predicted + gold || 1),
  };
}

export const THRESHOLDS = Array.from({ length: 41 }, (_, step) => (step + 8) / 50);

/** Reads the documents once, and gives their triples at any threshold. */
export async function readAtAnyThreshold(
  documents: readonly GoldDocument[],
  { read, manifest }: Extractor,
): Promise<(threshold: number) => (readonly Triple[])[]> {
  const sentences = documents.map(({ text }) => splitSentences(plainDocument("", text)));
  const all = await read(sentences.flat().map(({ text }) => text));
  const readings = sentences.map(({ length }) => all.splice(0, length));
  return (threshold) => {
    const rules = { ...manifest, thresholds: { chinese: threshold, other: threshold } };
    return sentences.map((own, index) => assembleFacts(own, readings[index] ?? [], rules).triples);
  };
}

const key = (name: string): string => normaliseName(name).replaceAll(" ", "");

/** Micro scores over the counted relations. A fact counts once a document, and case and spacing do not matter. */
export function scoreDocuments(
  documents: readonly GoldDocument[],
  predicted: readonly (readonly Triple[])[],
  counts: (relation: string) => boolean,
): Scores {
  let [right, wrong, gold] = [0, 0, 0];
  for (const [index, { facts }] of documents.entries()) {
    const triples = (predicted[index] ?? []).filter(({ predicate }) => counts(predicate));
    const found = new Set(
      triples.map(({ subject, predicate, object }) => `${key(subject)}\n${predicate}\n${key(object)}`),
    );
    const unexplained = new Set(found);
    for (const { subject, relation, object, expected } of facts.filter((fact) => counts(fact.relation))) {
      const forms = subject.flatMap((from) => object.map((to) => `${key(from)}\n${relation}\n${key(to)}`));
      for (const form of forms) unexplained.delete(form);
      gold += Number(expected);
      right += Number(expected && forms.some((form) => found.has(form)));
    }
    wrong += unexplained.size;
  }
  return scoresOf(right, right + wrong, gold);
}
