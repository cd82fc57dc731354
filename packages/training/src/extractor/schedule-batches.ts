import { encodeSentence, windowsOf } from "#extraction";
import { batchByLength, type Tokenizer } from "#models";
import { Random } from "../random.js";
import type { TrainingWindow } from "./build-batch.js";
import type { TrainingSet } from "./course.js";
import type { LabelledText } from "./labelled-text.js";
import { addNoise, namesByRole, swapNames } from "./vary-text.js";

export interface Round {
  readonly batches: readonly (readonly TrainingWindow[])[];
  /** The shares of the run at which it starts and ends. */
  readonly from: number;
  readonly to: number;
}

/** Texts are sorted by length within a round: enough of them to waste little on padding. */
const TEXTS_A_ROUND = 400;

interface Turn {
  /** The share of the run at which the text is seen. */
  readonly at: number;
  readonly labelled: LabelledText;
  readonly set: TrainingSet;
}

/** Each pass over a set is spread evenly over its part of the run, so every batch is a mix. */
function planTurns(sets: readonly TrainingSet[], length: number): Turn[] {
  const random = new Random(0);
  const turns = sets.flatMap((set) => {
    const count = Math.round(set.passes * length * set.texts.length);
    const passes = Array.from({ length: Math.ceil(set.passes * length) }, () => random.shuffle(set.texts));
    return passes
      .flat()
      .slice(0, count)
      .map((labelled, index) => ({ at: (index / count) * (set.until ?? 1), labelled, set }));
  });
  return turns.sort((a, b) => a.at - b.at);
}

/** The batches of a run from the share `done` onwards. `length` scales each set's passes. */
export async function* scheduleBatches(
  sets: readonly TrainingSet[],
  { length, done, tokenizer, budget }: { length: number; done: number; tokenizer: Tokenizer; budget: number },
): AsyncGenerator<Round> {
  const names = namesByRole(sets.flatMap(({ texts }) => texts));
  const turns = planTurns(sets, length).filter(({ at }) => at >= done);
  for (let start = 0; start < turns.length; start += TEXTS_A_ROUND) {
    const [from, to] = [turns[start]?.at ?? 0, turns[start + TEXTS_A_ROUND]?.at ?? 1];
    const random = new Random(Math.round(from * 1e9));
    const windows = turns.slice(start, start + TEXTS_A_ROUND).map(async ({ labelled: original, set }) => {
      const swapped = swapNames(original, names, set.swap ?? 0, random);
      const labelled = random.chance(set.noise ?? 0) ? addNoise(swapped, random) : swapped;
      return windowsOf(await encodeSentence(labelled.text, tokenizer)).map((window) => ({ window, labelled }));
    });
    const batches = batchByLength(
      (await Promise.all(windows)).flat(),
      ({ window }) => window.tensors.ids.length,
      budget,
    );
    yield { batches: random.shuffle(batches), from, to };
  }
}
