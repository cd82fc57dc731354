import type { Plan } from "#facts";
import { nameTerms, questionTerms } from "../parser/index.js";
import type { Proposal } from "./propose-readings.js";

export function makePlan(text: string, { subject, candidate, path }: Proposal, limit: number): Plan {
  const { id, name, labels } = candidate.entity;
  const plan = {
    anchor: { id, name, labels },
    hops: path.map(({ kind, name, inverse, mutual }) => ({ kind, name, inverse, mutual })),
    limit,
  };
  // Where the last hop leads to several types and the question names one, only that one is wanted.
  const types = path.at(-1)?.targetLabels ?? [];
  if (types.length < 2) return plan;
  const terms = questionTerms(text, subject);
  const passed = new Set([...labels, ...path.slice(0, -1).flatMap(({ targetLabels }) => targetLabels)]);
  const named = types.filter((label) => {
    const own = nameTerms(label);
    return !passed.has(label) && own.length > 0 && own.every((term) => terms.has(term));
  });
  return named.length === 1 ? { ...plan, answerLabel: named[0] } : plan;
}
