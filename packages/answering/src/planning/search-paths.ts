import type { Entity, StepKey } from "#facts";
import { logSumExp } from "#models";
import { type Catalog, type CatalogStep, type Company, reverseKey } from "../catalog.js";
import type { HopScores } from "./hop-scores.js";

export interface ScoredPath {
  readonly steps: readonly CatalogStep[];
  /** A log-probability, not normalised over the paths. */
  readonly score: number;
}

export interface PathSearch {
  /** Best first. */
  readonly paths: readonly ScoredPath[];
  /** The score of needing, at some hop, a predicate that is not to be had there. */
  readonly lacking: number;
}

/** People mostly ask for what there is. This is the log-odds that a question is about a fact that the graph lacks. */
export const ABSENT = -2;
const BEAM = 6;
/** A step that at least this share of like entities have is as good as certain. */
const USUAL = 0.2;
/** Lengths that are this much less likely than the best are not searched. */
const UNLIKELY = -9;

/** The keys under which entities list a step. */
function keysOf(step: CatalogStep): StepKey[] {
  return step.mutual ? [step.key, reverseKey(step)] : [step.key];
}

export function hasStep(entity: Entity, step: CatalogStep): boolean {
  return keysOf(step).some((key) => entity.steps.includes(key));
}

function plausibility(company: Company, step: CatalogStep): number {
  return Math.min(0, Math.log(Math.max(...keysOf(step).map((key) => company.get(key) ?? 0)) / USUAL) / 2);
}

/** The likeliest paths from an entity, of those that the catalog allows. */
export function searchPaths(entity: Entity, scores: HopScores, catalog: Catalog): PathSearch {
  const peers = catalog.peers(entity);
  const prior = (before: CatalogStep | undefined, step: CatalogStep): number => {
    if (before) return plausibility(catalog.after(before), step);
    return hasStep(entity, step) ? 0 : ABSENT + plausibility(peers, step);
  };
  const paths: ScoredPath[] = [];
  const lacking: number[] = [];
  const likeliest = Math.max(...scores.lengths);
  for (const [shorter, lengthScore] of scores.lengths.entries()) {
    if (lengthScore < likeliest + UNLIKELY) continue;
    let beam: ScoredPath[] = [{ steps: [], score: lengthScore }];
    for (let index = 0; index <= shorter; index++) {
      const hop = scores.hop(shorter + 1, index);
      lacking.push(logSumExp(beam.map(({ score }) => score)) + (hop.at(-1) ?? 0));
      const longer: ScoredPath[] = [];
      for (const { steps, score } of beam) {
        const before = steps.at(-1);
        const company = before ? catalog.after(before) : peers;
        for (const step of new Set([...company.keys()].map((key) => catalog.step(key)))) {
          if (!step || (step.kind === "property" && index < shorter)) continue;
          longer.push({ steps: [...steps, step], score: score + (hop[step.index] ?? 0) + prior(before, step) });
        }
      }
      beam = longer.sort((a, b) => b.score - a.score).slice(0, BEAM);
    }
    paths.push(...beam);
  }
  return { paths: paths.sort((a, b) => b.score - a.score), lacking: logSumExp(lacking) };
}
