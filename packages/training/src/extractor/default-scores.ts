import type { Triple } from "#extraction";
import { defaultRelation } from "./data/default-labels.js";
import { type GoldDocument, scoreDocuments, type Scores } from "./score-documents.js";

/** They make up half of Re-DocRED, and are mostly inferred rather than stated. */
const PLACE_RELATIONS = new Set(["P17", "P27", "P30", "P131", "P150", "P495"].map(defaultRelation));

type Predicted = readonly (readonly Triple[])[];

function labelledIn(documents: readonly GoldDocument[]): Set<string> {
  return new Set(documents.flatMap(({ facts }) => facts.map(({ relation }) => relation)));
}

/** `known` is any part of the set that has all of its relations. Predictions of others cannot be judged. */
export function scoreRedocred(
  documents: readonly GoldDocument[],
  predicted: Predicted,
  known: readonly GoldDocument[],
): { all: Scores; withoutPlaces: Scores } {
  const labelled = labelledIn(known);
  return {
    all: scoreDocuments(documents, predicted, (relation) => labelled.has(relation)),
    withoutPlaces: scoreDocuments(documents, predicted, (name) => labelled.has(name) && !PLACE_RELATIONS.has(name)),
  };
}

export function scoreDuie(
  documents: readonly GoldDocument[],
  predicted: Predicted,
  known: readonly GoldDocument[],
): Scores {
  const labelled = labelledIn(known);
  return scoreDocuments(documents, predicted, (relation) => labelled.has(relation));
}
