import { groupBy, type AnswerValue, type Evidence, type Plan } from "#facts";
import type { Answer, PlanResult } from "../graph-reader.js";
import { type Claim, decodeClaims } from "../model/claim.js";
import { type SourceOf, tidyEvidence, toEvidence } from "../model/evidence.js";
import { decodeLinkClaims, type LinkClaim } from "../model/link-claim.js";
import { weighValues } from "../model/weigh-values.js";
import type { Database } from "../neo4j/database.js";
import { statedAnswer, toAnswerValue, valueText } from "../neo4j/property-values.js";
import type { SourceNames } from "../source-records.js";
import { compilePlan } from "./compile-plan.js";
import { type NameKeys, OWN_NAME_KEYS } from "./naming.js";
import { standaloneCypher } from "./standalone-cypher.js";

const TIMEOUT_MS = 10_000;

interface Row {
  readonly total: bigint;
  /** The claims of each link, then of the node that holds the property. Null where askgraph did not write it. */
  readonly answers: readonly { readonly value: unknown; readonly claims: readonly (string | null)[] }[];
}

type Support = Omit<Answer, "value">;

export async function runPlan(
  database: Database,
  plan: Plan,
  nameKeys: NameKeys,
  sourceNames: SourceNames,
): Promise<PlanResult> {
  const compiled = compilePlan(plan, nameKeys);
  const [row] = await database.read<Row>(compiled.cypher, compiled.parameters, TIMEOUT_MS);
  const property = plan.hops.find((hop) => hop.kind === "property")?.name;
  const linkCount = plan.hops.length - Number(property !== undefined);

  const found = (row?.answers ?? []).map(({ value, claims }) => {
    const own = nameKeys === OWN_NAME_KEYS ? claims : [];
    const links = own.slice(0, linkCount).map((text) => (text ? decodeLinkClaims(text) : []));
    return { value: toAnswerValue(value), links, holder: own[linkCount] ?? "[]" };
  });
  // The values of a list share one node, whose claims are decoded once.
  const holders = [...new Set(found.map(({ holder }) => holder))].map((text) => [text, decodeClaims(text)] as const);
  const sourceOf = await sourceNames.lookUp(database.read, [
    ...found.flatMap(({ links }) => links.flat().map((claim) => claim.subjectTag)),
    ...holders.flatMap(([, claims]) => claims.map((claim) => claim.tag)),
  ]);
  const supports = new Map(
    property === undefined ? [] : holders.map(([text, claims]) => [text, supportIn(claims, property, sourceOf)]),
  );

  const answers = found.map(({ value, links, holder }): Answer => {
    const support = supports.get(holder)?.(value);
    const evidence = links.flatMap((claims) => linkEvidence(claims, sourceOf));
    return { value, ...support, evidence: [...evidence, ...(support?.evidence ?? [])] };
  });
  return { answers, total: Number(row?.total ?? 0), ...compiled, standaloneCypher: standaloneCypher(compiled) };
}

function linkEvidence(claims: readonly LinkClaim[], sourceOf: SourceOf): Evidence[] {
  return tidyEvidence(claims.map(({ subjectTag, citation }) => toEvidence(sourceOf(subjectTag), citation)));
}

function supportIn(claims: readonly Claim[], property: string, sourceOf: SourceOf): (value: AnswerValue) => Support {
  if (property === "id") {
    const records = claims.filter((claim) => claim.id !== undefined);
    const cited = records.flatMap(({ tag, records = [] }) =>
      records.map(([, citation]) => toEvidence(sourceOf(tag), citation)),
    );
    return () => ({ evidence: tidyEvidence(cited) });
  }
  if (property === "aliases") {
    const names = claims.flatMap(({ tag, aliases = [], records = [] }) =>
      [...aliases, ...records].map(([name, citation]) => ({ name, evidence: toEvidence(sourceOf(tag), citation) })),
    );
    return (value) => ({
      evidence: tidyEvidence(names.flatMap(({ name, evidence }) => (name === value ? evidence : []))),
    });
  }
  const values = weighValues(claims, sourceOf, property).get(property) ?? [];
  // The number 7 and the text "7" are one answer.
  const byText = groupBy(values, ({ value }) => valueText(value));
  const conflicts = [...byText.values()]
    .filter((same) => !same.some(({ shown }) => shown))
    .map((same) => ({
      value: statedAnswer(same[0].value),
      evidence: tidyEvidence(same.flatMap(({ evidence }) => evidence)),
    }));
  return (value) => {
    const evidence = tidyEvidence(byText.get(String(value))?.flatMap((same) => same.evidence) ?? []);
    return conflicts.length > 0 ? { evidence, conflicts } : { evidence };
  };
}
