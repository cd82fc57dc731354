import type { Alignment } from "#extraction";
import type { IngestReport, Tally } from "../../worker/src/handlers/ingest-report.js";
import { describeLoad } from "./describe-source.js";
import { count, formatNumber } from "./wording.js";

const MOST_SOURCES_SHOWN = 20;
const REASONS = {
  lowConfidence: "too doubtful",
  unclearReference: "with an unclear pronoun or surname",
  notAsserted: "in a question",
};
const GROUNDS = { name: "by name", meaning: "by meaning", overlap: "by shared facts", user: "as you chose" };

export function describeTally({ documents, sentences, mentions, facts, dropped, pagesWithoutText }: Tally): string {
  const reasons = Object.entries(REASONS).flatMap(([reason, words]) => {
    const amount = dropped[reason as keyof typeof REASONS];
    return amount > 0 ? [`${formatNumber(amount)} ${words}`] : [];
  });
  const found = [
    count(documents, "document"),
    count(sentences, "sentence"),
    count(mentions, "mention"),
    count(facts, "fact"),
  ];
  const unread = pagesWithoutText > 0 ? `; ${count(pagesWithoutText, "page")} had no text, being blank or scanned` : "";
  return `${found.join(", ")}; dropped: ${reasons.join(", ") || "none"}${unread}`;
}

export function describeAlignment({ predicates, types }: Alignment): string[] {
  return [
    ...predicates.map(
      ({ extracted, imported, inverse, by }) =>
        `${extracted} is stored as ${inverse ? "^" : ""}${imported} (${GROUNDS[by]})`,
    ),
    ...types.map(
      ({ type, joins, by }) => `${type} names can join ${joins.join(", ") || "no imported type"} (${GROUNDS[by]})`,
    ),
  ];
}

export function describeIngestion(report: IngestReport): string {
  const { sources, alignment } = report;
  const aligned = describeAlignment(alignment).map((line) => `  ${line}`);
  const hidden = sources.length - MOST_SOURCES_SHOWN;
  return [
    ...sources
      .slice(0, MOST_SOURCES_SHOWN)
      .map((own) => describeLoad(own) + (own.facts === 0 ? ` (${describeTally(own)})` : "")),
    ...(hidden > 0 ? [`and ${count(hidden, "more source")}, which --json lists`] : []),
    ...(aligned.length > 0 ? ["Aligned with imported facts; `askgraph align` overrules:", ...aligned] : []),
    describeTally(report),
  ].join("\n");
}
