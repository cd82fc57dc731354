import { overlaps, type Span } from "#facts";
import { argmax } from "#models";

const TAGS = [0, 1, 2] as const;
const [OUTSIDE, BEGIN, INSIDE] = TAGS;

/** The CRF's scores, flattened: `emissions` is units × tags and `transitions` is from × to. */
export interface TagScores {
  readonly emissions: Float32Array;
  readonly transitions: Float32Array;
}

const cell = (matrix: Float32Array, row: number, column: number): number => matrix[row * TAGS.length + column] ?? 0;

export function spansToTags(units: readonly Span[], spans: readonly Span[]): number[] {
  let previous: Span | undefined;
  return units.map((unit) => {
    const span = spans.find((candidate) => overlaps(candidate, unit));
    const tag = span === undefined ? OUTSIDE : span === previous ? INSIDE : BEGIN;
    previous = span;
    return tag;
  });
}

export function tagsToSpans(units: readonly Span[], tags: readonly number[]): Span[] {
  const spans: Span[] = [];
  for (const [index, { start, end }] of units.entries()) {
    if (tags[index] === OUTSIDE || start === end) continue;
    const open = tags[index] === INSIDE && tags[index - 1] !== OUTSIDE ? spans.pop() : undefined;
    spans.push({ start: open?.start ?? start, end });
  }
  return spans;
}

export function scoreTags({ emissions, transitions }: TagScores, tags: readonly number[]): number {
  let score = 0;
  let previous: number | undefined;
  for (const [unit, tag] of tags.entries()) {
    score += cell(emissions, unit, tag) + (previous === undefined ? 0 : cell(transitions, previous, tag));
    previous = tag;
  }
  return score;
}

/** The sequence of tags with the highest score. */
export function viterbi({ emissions, transitions }: TagScores): number[] {
  let best: number[] = TAGS.map((tag) => cell(emissions, 0, tag));
  const cameFrom: number[][] = [];
  for (let unit = 1; unit < emissions.length / TAGS.length; unit++) {
    const arrivals = TAGS.map((tag) => best.map((score, from) => score + cell(transitions, from, tag)));
    cameFrom.push(arrivals.map(argmax));
    best = arrivals.map((scores, tag) => Math.max(...scores) + cell(emissions, unit, tag));
  }
  const tags = [argmax(best)];
  for (const sources of cameFrom.reverse()) tags.push(sources[tags.at(-1) ?? OUTSIDE] ?? OUTSIDE);
  return tags.reverse();
}
