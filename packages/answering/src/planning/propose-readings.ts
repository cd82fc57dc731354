import { type Entity, overlaps, type StepKey } from "#facts";
import type { Candidate, NameMatch } from "#linking";
import { logSumExp } from "#models";
import { type Catalog, type CatalogStep, reverseKey, stepOf } from "../catalog.js";
import { questionTerms } from "../parser/index.js";
import type { Taught } from "../teaching/taught.js";
import { likeliestKind, YES_OR_NO } from "./check-form.js";
import type { Subject, Subjects } from "./find-subjects.js";
import { scoreHops } from "./hop-scores.js";
import { type PathSearch, searchPaths } from "./search-paths.js";

/** One way to understand the question, before the graph is asked. */
export interface Proposal {
  readonly subject: Subject;
  readonly candidate: Candidate;
  readonly path: readonly CatalogStep[];
  /** The question is worded like what was taught, and the path was chosen by that. */
  readonly familiar: boolean;
  readonly probability: number;
}

export interface Proposals {
  /** Likeliest first. */
  readonly proposals: readonly Proposal[];
  /** The probability that the question needs a predicate that its subject cannot have. */
  readonly lacking: number;
}

export interface Planning {
  readonly catalog: Catalog;
  readonly taught: Taught | undefined;
  readonly temperature: number;
}

const MAX_CANDIDATES = 40;

/** A taught intent may answer a yes-or-no question. "Is it a comedy?" mentions a value of the step that it asks about. */
function mentionedSteps(subject: Subject, names: readonly NameMatch[], catalog: Catalog): Set<StepKey> {
  if (!YES_OR_NO.includes(likeliestKind(subject.parse))) return new Set();
  const values = names
    .filter((name) => !overlaps(name, subject) && name.end - name.start > 1)
    .flatMap(({ candidates }) => candidates);
  const inward = values.flatMap(({ entity }) => entity.steps.map((key) => reverseKey(stepOf(key))));
  return new Set(inward.filter((key) => catalog.step(key)?.classifies));
}

/** Pairs each entity that the question may be about with each path that it may ask for. */
export function proposeReadings(text: string, { subjects, names }: Subjects, planning: Planning): Proposals {
  const { catalog, taught, temperature } = planning;
  const scored: (Omit<Proposal, "probability"> & { score: number })[] = [];
  const lacking: number[] = [];
  for (const subject of subjects) {
    const scores = scoreHops(
      subject.parse,
      questionTerms(text, subject),
      catalog,
      temperature,
      taught && mentionedSteps(subject, names, catalog),
    );
    const recalled = taught?.recall(text, subject, scores, catalog);
    const search = (entity: Entity): PathSearch & { familiar: boolean } => {
      const untaught = searchPaths(entity, scores, catalog);
      const learnt = recalled && searchPaths(entity, recalled.scores, catalog);
      return learnt && recalled.applies(learnt, untaught)
        ? { ...learnt, familiar: true }
        : { ...untaught, familiar: false };
    };
    const ownLacking: number[] = [];
    for (const candidate of subject.candidates.slice(0, MAX_CANDIDATES)) {
      const { paths, familiar, lacking: lacks } = search(candidate.entity);
      const prior = subject.score + candidate.score;
      ownLacking.push(prior + lacks);
      for (const { steps, score } of paths)
        scored.push({ subject, candidate, path: steps, familiar, score: prior + score });
    }
    // The greatest and not the sum: many namesakes do not make a missing predicate likelier.
    lacking.push(Math.max(...ownLacking));
  }
  const total = logSumExp([...lacking, ...scored.map(({ score }) => score)]);
  return {
    proposals: scored
      .sort((a, b) => b.score - a.score)
      .map(({ score, ...proposal }) => ({ ...proposal, probability: Math.exp(score - total) })),
    lacking: Math.exp(logSumExp(lacking) - total),
  };
}
