import type { Reading, Reply } from "#answering";
import type { Evidence } from "#facts";
import type { Answer } from "#graph";
import { formatNumber } from "./wording.js";

const MOST_WITH_EVIDENCE = 5;

export function describeReply(reply: Reply): string {
  const answered = reply.status === "answered";
  return [
    answered ? reply.response : `No answer (${reply.status.replace("_", " ")}): ${reply.reason}`,
    ...(answered ? describeSupport(reply) : []),
    ...describeReadings(reply.alternatives),
  ].join("\n");
}

function describeSupport(reply: Reply): string[] {
  const { answers, total } = reply;
  const hidden = answers.length - MOST_WITH_EVIDENCE;
  return [
    ...(total > answers.length
      ? [detail("shown", `${formatNumber(answers.length)} of ${formatNumber(total)}; --limit lists more`)]
      : []),
    detail("about", describeEntity(reply)),
    detail("asked", `${reply.predicate} (confidence ${reply.confidence.toFixed(2)})`),
    ...answers.slice(0, MOST_WITH_EVIDENCE).flatMap(describeAnswer),
    ...(hidden > 0 ? [detail("", `--json has the evidence for the other ${formatNumber(hidden)}`)] : []),
  ];
}

function describeAnswer(answer: Answer): string[] {
  return [
    ...(answer.evidence.length > 0 ? [detail("evidence", sourced(answer))] : []),
    ...(answer.conflicts ?? []).map((conflict) => detail("conflict", sourced(conflict))),
  ];
}

function sourced({ value, evidence }: Answer): string {
  return `${value}: ${[...new Set(evidence.map(describeEvidence))].join("; ")}`;
}

function describeEvidence({ source, sheet, document, page, row, sentence }: Evidence): string {
  return [source, sheet, document, page && `page ${page}`, row && `row ${row}`, sentence && `"${sentence}"`]
    .filter(Boolean)
    .join(", ");
}

function describeReadings(readings: readonly Reading[]): string[] {
  return readings.map((reading) => {
    const entity = describeEntity(reading);
    const namesake = readings.some(
      (other) => describeEntity(other) === entity && other.entity?.id !== reading.entity?.id,
    );
    const id = namesake ? `, id ${reading.entity?.id}` : "";
    return detail("reading", `${entity}${id}, ${reading.predicate}: ${reading.response || "no fact"}`);
  });
}

function describeEntity({ entity }: Reading): string {
  if (!entity) return "no entity";
  return entity.labels.length > 0 ? `${entity.name} (${entity.labels.join(", ")})` : entity.name;
}

function detail(label: string, text: string): string {
  return `  ${label.padEnd(10)}${text}`;
}
