import { hasChinese } from "#facts";
import type { PlanResult } from "#graph";
import { describePath } from "./catalog.js";
import type { Proposal } from "./planning/propose-readings.js";
import type { Reading, Reply, Status } from "./reply.js";
import type { Intent } from "./teaching/lessons.js";

const NO_READING: Reading = {
  predicate: "",
  subject: [],
  response: "",
  entity: null,
  answers: [],
  total: 0,
  confidence: 0,
  cypher: null,
  parameters: {},
  standaloneCypher: null,
};

/** "How many" counts what a path leads to, unless that is a stored quantity already. */
export function countOf({ path }: Proposal, result: PlanResult): PlanResult {
  const last = path.at(-1);
  const stored = last?.kind === "property" && result.answers.every(({ value }) => /\d/.test(String(value)));
  if (stored) return result;
  const evidence = new Map(
    result.answers.flatMap((answer) => answer.evidence).map((one) => [JSON.stringify(one), one]),
  );
  return { ...result, answers: [{ value: result.total, evidence: [...evidence.values()] }], total: 1 };
}

export function presentSubject(
  { candidate: { entity } }: Pick<Proposal, "candidate">,
  intent?: Intent,
): Pick<Reading, "subject" | "entity"> {
  const { id, sourceId, name, labels } = entity;
  return { subject: [{ [intent?.slot ?? labels[0] ?? "Entity"]: name }], entity: { id: sourceId ?? id, name, labels } };
}

export function presentReading(
  text: string,
  proposal: Proposal,
  result: PlanResult,
  intent: Intent | undefined,
): Reading {
  return {
    ...NO_READING,
    predicate: intent?.name ?? describePath(proposal.path),
    ...presentSubject(proposal, intent),
    response: result.answers.map(({ value }) => String(value)).join(hasChinese(text) ? "，" : ", "),
    ...result,
    confidence: proposal.probability,
  };
}

export function reply(text: string, status: Status, reading: Partial<Reply>): Reply {
  const { predicate, subject, response, ...rest } = { ...NO_READING, alternatives: [], ...reading };
  return { text, predicate, subject, response, status, ...rest, confidence: Math.round(rest.confidence * 1000) / 1000 };
}
