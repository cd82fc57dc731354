import { schemaWords } from "#facts";
import type { GraphReader } from "#graph";
import type { Knowledge } from "./knowledge.js";
import type { Parse, Parser, QuestionKind } from "./parser/index.js";
import { likeliestKind, rankingWord, unaccountedWords, UNSUPPORTED_KINDS } from "./planning/check-form.js";
import { findSubjects, type Subjects } from "./planning/find-subjects.js";
import { makePlan } from "./planning/make-plan.js";
import { type Proposal, proposeReadings } from "./planning/propose-readings.js";
import { countOf, presentReading, presentSubject, reply } from "./present-reading.js";
import type { Reply } from "./reply.js";
import { settleReadings } from "./settle-readings.js";
import type { Taught } from "./teaching/taught.js";

export interface Answering extends Knowledge {
  readonly parser: Parser;
  readonly graph: GraphReader;
  readonly taught: Taught | undefined;
}

/** A missing predicate must be this likely for a decline, since a column's name is often a poor guide to its meaning. */
const LACKING = 0.75;
/** Answers that are less likely than this are mostly wrong. */
const UNSURE = 0.2;
const LISTED_STEPS = 12;

function withoutSubject(text: string, parse: Parse, { unknown }: Subjects, { lexicon, entities }: Answering): Reply {
  const kind = likeliestKind(parse);
  if (kind === "other" || (unknown === undefined && kind !== "lookup" && kind !== "count")) {
    return reply(text, "unsupported", { reason: UNSUPPORTED_KINDS[kind] });
  }
  if (entities.size === 0)
    return reply(text, "unknown_entity", { reason: "The graph is empty. Import something first." });
  if (unknown === undefined)
    return reply(text, "unknown_entity", { reason: "The question names nothing that is in the graph." });
  const nearest = lexicon.suggest(unknown, 3);
  const hint = nearest.length > 0 ? ` The nearest names are: ${nearest.join("; ")}.` : "";
  return reply(text, "unknown_entity", { reason: `Nothing in the graph is called "${unknown}".${hint}` });
}

function withoutPredicate(text: string, { candidate }: Pick<Proposal, "candidate">): Reply {
  const { name, steps } = candidate.entity;
  const known = [...new Set(steps.map((key) => schemaWords(key.slice(1))))].slice(0, LISTED_STEPS);
  const hint = known.length > 0 ? ` It has: ${known.join(", ")}.` : "";
  const reason = `No predicate in the graph fits what the question asks about ${name}.${hint}`;
  return reply(text, "unsupported", { ...presentSubject({ candidate }), reason });
}

function withCondition(text: string, proposal: Proposal, words: string): Reply {
  const reason = `The question has a condition, "${words}", and conditions are not supported.`;
  return reply(text, "unsupported", { ...presentSubject(proposal), reason });
}

/** The kind to answer as. What was taught outranks the question's form. */
function kindOf(proposal: Proposal, taught: Taught | undefined): { kind: QuestionKind; overruled: boolean } {
  const kind = likeliestKind(proposal.subject.parse);
  if (taught?.overrules(kind, proposal)) return { kind: "lookup", overruled: true };
  const asksForFlag = kind === "check" && proposal.path.at(-1)?.valueType === "boolean";
  return { kind: asksForFlag ? "lookup" : kind, overruled: false };
}

export async function answerQuestion(text: string, limit: number, answering: Answering): Promise<Reply> {
  const { parser, catalog, graph, taught } = answering;
  const parse = await parser.parse(text);
  if (!parse) return reply(text, "unsupported", { reason: "The question is too long. Ask one thing in one sentence." });
  const found = await findSubjects(text, parse, answering);
  const [candidate] = found.subjects[0]?.candidates ?? [];
  if (!candidate) return withoutSubject(text, parse, found, answering);

  const { temperature } = parser.manifest;
  const { proposals, lacking } = proposeReadings(text, found, { catalog, taught, temperature });
  const [best] = proposals;
  if (!best) return withoutPredicate(text, { candidate });

  const { kind, overruled } = kindOf(best, taught);
  const unsupported = UNSUPPORTED_KINDS[kind];
  if (unsupported) return reply(text, "unsupported", { ...presentSubject(best), reason: unsupported });
  if (lacking > LACKING) return withoutPredicate(text, best);
  const matters = (words: string | undefined): words is string =>
    words !== undefined && !overruled && !(best.familiar && taught?.knows(words));
  const leftOut = unaccountedWords(text, best, { names: found.names, catalog });
  if (matters(leftOut)) return withCondition(text, best, leftOut);

  const settled = await settleReadings(text, proposals, async (proposal) => {
    const result = await graph.run(makePlan(text, proposal, limit));
    return presentReading(
      text,
      proposal,
      kind === "count" ? countOf(proposal, result) : result,
      taught?.intent(proposal.path),
    );
  });
  const likelihood = settled.alternatives.reduce((sum, { confidence }) => sum + confidence, settled.confidence);
  if (likelihood < UNSURE && settled.status !== "no_fact") return withoutPredicate(text, best);
  const ranking = settled.total > 1 ? rankingWord(text, best) : undefined;
  return matters(ranking) ? withCondition(text, best, ranking) : settled;
}
