import type { LoadReport, SourceSummary } from "#graph";
import { count } from "./wording.js";

const OUTCOMES = { added: "Added", replaced: "Replaced", unchanged: "No change to" };

export function describeSource({ name, facts, entities }: SourceSummary): string {
  return `${name}: ${count(facts, "fact")} about ${count(entities, "entity")}`;
}

export function describeLoad(report: LoadReport): string {
  return `${OUTCOMES[report.outcome]} ${describeSource(report)}`;
}
