import { z } from "zod";
import type { StepKey } from "#facts";
import { dot, logSoftmax } from "#models";
import type { Catalog } from "../catalog.js";
import type { HopScores } from "../planning/hop-scores.js";

/** A light log-linear model over the parser's own scores. Its outcomes are step keys, and the lengths `1` to `3`. */
export interface TaughtHead {
  /** By the place of a hop and a feature of the wording, the weight of each outcome. */
  readonly wording: Map<string, Map<string, number>>;
  /** For each step, a direction in the space of the parser's hop vectors. */
  readonly meaning: Map<StepKey, Float32Array>;
}

/** What the head sees of a question. */
export interface HeadInput {
  readonly features: readonly string[];
  /** Of unit length, counted from the answer's end. */
  readonly vectors: readonly Float32Array[];
  readonly untaught: HopScores;
}

/** One choice that the head makes: the length of the path, or one of its hops. */
export interface Decision {
  readonly outcomes: readonly string[];
  readonly keys: readonly string[];
  readonly vector: Float32Array | undefined;
  readonly offsets: readonly number[];
}

/** How much the parser's own scores count. Less than fully, so that a few lessons can outweigh a firm mistake. */
const TRUST = 0.6;
const LACKING = "?";

export function lengthDecision({ features, untaught }: HeadInput): Decision {
  return {
    outcomes: untaught.lengths.map((_, index) => String(index + 1)),
    keys: features.map((feature) => `n ${feature}`),
    vector: undefined,
    offsets: untaught.lengths,
  };
}

export function hopDecision(input: HeadInput, length: number, index: number, catalog: Catalog): Decision {
  const fromEnd = length - 1 - index;
  return {
    outcomes: [...catalog.steps.map(({ key }) => key), LACKING],
    keys: input.features.flatMap((feature) => [`s${index} ${feature}`, `e${fromEnd} ${feature}`]),
    vector: input.vectors[fromEnd],
    offsets: input.untaught.hop(length, index),
  };
}

/** The log-probability of each outcome. */
export function decide({ wording, meaning }: TaughtHead, { outcomes, keys, vector, offsets }: Decision): number[] {
  const sums = new Map<string, number>();
  for (const key of keys) {
    for (const [outcome, weight] of wording.get(key) ?? []) sums.set(outcome, (sums.get(outcome) ?? 0) + weight);
  }
  const logits = outcomes.map((outcome, index) => {
    const direction = vector && meaning.get(outcome);
    return TRUST * (offsets[index] ?? 0) + (sums.get(outcome) ?? 0) + (direction ? dot(direction, vector) : 0);
  });
  return logSoftmax(logits);
}

export function taughtScores(head: TaughtHead, input: HeadInput, catalog: Catalog): HopScores {
  const hops = new Map<string, number[]>();
  return {
    lengths: decide(head, lengthDecision(input)),
    hop(length, index) {
      const key = `${length} ${index}`;
      const scores = hops.get(key) ?? decide(head, hopDecision(input, length, index, catalog));
      hops.set(key, scores);
      return scores;
    },
  };
}

export const storedVector = z.codec(z.string(), z.custom<Float32Array>(), {
  decode: (text) => new Float32Array(Uint8Array.from(Buffer.from(text, "base64")).buffer),
  encode: (vector) => Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength).toString("base64"),
});

/** A map, stored as its entries. */
export function storedMap<Value extends z.ZodType>(value: Value) {
  return z.codec(z.array(z.tuple([z.string(), z.unknown()])), z.map(z.string(), value), {
    decode: (entries) => new Map(entries as [string, z.input<Value>][]),
    encode: (map) => [...map],
  });
}

export const storedHead = z.object({ wording: storedMap(storedMap(z.number())), meaning: storedMap(storedVector) });
