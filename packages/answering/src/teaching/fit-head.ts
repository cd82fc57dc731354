import { setImmediate } from "node:timers/promises";
import { argmax } from "#models";
import type { Catalog, CatalogStep } from "../catalog.js";
import type { HopScores } from "../planning/hop-scores.js";
import {
  decide,
  type Decision,
  type HeadInput,
  hopDecision,
  lengthDecision,
  type TaughtHead,
  taughtScores,
} from "./taught-head.js";

export interface Exercise {
  readonly input: HeadInput;
  /** Any of these gives the right answers. */
  readonly paths: readonly (readonly CatalogStep[])[];
}

const FOLDS = 4;
const WORDING_RATE = 0.05;
const MEANING_RATE = 2;
/** Smaller errors are not worth a weight, which keeps the head sparse. */
const NEGLIGIBLE = 0.01;
const UPDATES = { least: 4000, epochs: 4 };

function learn(head: TaughtHead, decision: Decision, right: number): void {
  const { outcomes, keys, vector } = decision;
  for (const [index, score] of decide(head, decision).entries()) {
    const error = Number(index === right) - Math.exp(score);
    const outcome = outcomes[index] ?? "";
    if (Math.abs(error) < NEGLIGIBLE) continue;
    for (const key of keys) {
      const weights = head.wording.get(key) ?? new Map<string, number>();
      head.wording.set(key, weights.set(outcome, (weights.get(outcome) ?? 0) + WORDING_RATE * error));
    }
    if (!vector) continue;
    const direction = head.meaning.get(outcome) ?? new Float32Array(vector.length);
    head.meaning.set(
      outcome,
      direction.map((value, axis) => value + MEANING_RATE * error * (vector[axis] ?? 0)),
    );
  }
}

interface Solved {
  readonly input: HeadInput;
  readonly path: readonly CatalogStep[];
}

async function train(solved: readonly Solved[], catalog: Catalog): Promise<TaughtHead> {
  const head: TaughtHead = { wording: new Map(), meaning: new Map() };
  const updates = solved.length * Math.max(UPDATES.epochs, Math.min(20, Math.ceil(UPDATES.least / solved.length)));
  for (let update = 0; update < updates; update++) {
    // A stride that is a large prime visits every exercise in a mixed order, the same on every run.
    const { input, path } = solved[(update * 1_000_003) % solved.length] as Solved;
    learn(head, lengthDecision(input), path.length - 1);
    for (const [index, step] of path.entries())
      learn(head, hopDecision(input, path.length, index, catalog), step.index);
    if (update % 100 === 0) await setImmediate();
  }
  return head;
}

function solve({ input, paths }: Exercise, scores: HopScores): Solved {
  const totals = paths.map((path) =>
    path.reduce(
      (sum, step, index) => sum + (scores.hop(path.length, index)[step.index] ?? 0),
      scores.lengths[path.length - 1] ?? 0,
    ),
  );
  return { input, path: paths[argmax(totals)] ?? [] };
}

/**
 * Several paths may give the same answers by chance. The parser guesses which is meant, and a head fitted to the
 * other exercises then corrects the guess: one fitted to the exercise itself would only repeat it.
 */
export async function fitHead(
  exercises: readonly Exercise[],
  catalog: Catalog,
): Promise<{ head: TaughtHead; paths: (readonly CatalogStep[])[] }> {
  const solved = exercises.map((exercise) => solve(exercise, exercise.input.untaught));
  for (let fold = 0; fold < FOLDS; fold++) {
    const doubtful = [...exercises.entries()].filter(
      ([index, { paths }]) => index % FOLDS === fold && paths.length > 1,
    );
    if (doubtful.length === 0) continue;
    const others = solved.filter((_, index) => index % FOLDS !== fold || exercises[index]?.paths.length === 1);
    const head = await train(others, catalog);
    for (const [index, exercise] of doubtful)
      solved[index] = solve(exercise, taughtScores(head, exercise.input, catalog));
  }
  return { head: await train(solved, catalog), paths: solved.map(({ path }) => path) };
}
