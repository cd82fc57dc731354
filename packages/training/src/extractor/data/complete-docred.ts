import { groupBy } from "#facts";
import { readTable } from "../../data/data-files.js";
import { type Coverage, type LabelledFact, withInverses } from "../labelled-text.js";
import { DEFAULT_RELATIONS, defaultRelation, PROSE_FOLDER, UNLABELLED } from "./default-labels.js";
import { type DocredDocument, sharesSentence } from "./docred.js";

const LEAST_SUPPORT = 8;
const LEAST_CONFIDENCE = 0.85;

const factKey = ({ subject, relation, object }: LabelledFact): string => `${subject} ${relation} ${object}`;

function premise({ vertexSet }: DocredDocument, { subject, relation, object }: LabelledFact): string {
  return `${vertexSet[subject]?.[0]?.type} ${relation} ${vertexSet[object]?.[0]?.type}`;
}

/** For each relation between two types, the others that nearly always hold of the same pair, either way round. */
function mineRules(documents: readonly DocredDocument[]): Map<string, { relation: string; reversed: boolean }[]> {
  const cases = documents.flatMap((own) => own.labels.map((fact) => ({ own, fact })));
  const rules = Array.from(
    groupBy(cases, ({ own, fact }) => premise(own, fact)),
    ([key, alike]) => {
      const companions = alike.flatMap(({ own, fact }) =>
        own.labels
          .filter((other) => [other.subject, other.object].every((end) => end === fact.subject || end === fact.object))
          .map(({ relation, subject }) => ({ relation, reversed: subject !== fact.subject })),
      );
      const least = Math.max(LEAST_SUPPORT, LEAST_CONFIDENCE * alike.length);
      const groups = [...groupBy(companions, (companion) => JSON.stringify(companion)).values()];
      return [key, groups.filter(({ length }) => length >= least).map(([rule]) => rule)] as const;
    },
  );
  return new Map(rules);
}

function factsPerDocument(documents: readonly DocredDocument[]): (relation: string) => number {
  const facts = documents.flatMap((own) => own.labels.filter((fact) => sharesSentence(own, fact)));
  const byRelation = groupBy(facts, ({ relation }) => relation);
  return (relation) => (byRelation.get(relation)?.length ?? 0) / documents.length;
}

/**
 * DocRED's original labels miss most facts. This adds those that follow by rules seen in the revised documents, and
 * estimates for each relation what share is labelled then, from how much more often the revised documents have it.
 */
export function completeDocred(
  original: readonly DocredDocument[],
  revised: readonly DocredDocument[],
): { documents: DocredDocument[]; coverage: Coverage } {
  const rules = mineRules(revised);
  const documents = original.map((own) => {
    const labels = own.labels.flatMap((fact) => {
      const implied = (rules.get(premise(own, fact)) ?? []).map(({ relation, reversed }) =>
        reversed ? { subject: fact.object, relation, object: fact.subject } : { ...fact, relation },
      );
      return withInverses([fact, ...implied], DEFAULT_RELATIONS).map((each) => ({ ...each, evidence: fact.evidence }));
    });
    return { ...own, labels: Array.from(groupBy(labels, factKey).values(), ([first]) => first) };
  });
  const [found, expected] = [factsPerDocument(documents), factsPerDocument(revised)];
  // A prior of 20 facts, 60% of them labelled, steadies the rare relations.
  const prior = 20 / revised.length;
  const relation = (name: string): number =>
    found(name) === 0 ? UNLABELLED : Math.min(0.95, (found(name) + 0.6 * prior) / (expected(name) + prior));
  return { documents, coverage: { entities: 1, relation } };
}

/** Adds the facts that a language model found missing, which `prose/README.md` describes. */
export async function addModelLabels(documents: readonly DocredDocument[]): Promise<DocredDocument[]> {
  const rows = groupBy(await readTable(PROSE_FOLDER, "docred-additions.tsv"), ([document = ""]) => document);
  return documents.map((own, index) => {
    const added = (rows.get(String(index)) ?? []).map(([, sentence, subject, id = "", object]) => ({
      subject: Number(subject),
      relation: defaultRelation(id) ?? id,
      object: Number(object),
      evidence: [Number(sentence)],
    }));
    return { ...own, labels: [...own.labels, ...added] };
  });
}
