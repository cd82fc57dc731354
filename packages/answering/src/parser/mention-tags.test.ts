import { scoreTags, spansToTags, tagsToSpans, viterbi } from "./mention-tags.js";

test("Viterbi finds the best of all taggings", () => {
  const noise = (length: number, seed: number) => Float32Array.from({ length }, (_, i) => Math.sin(seed + 7.3 * i * i));
  const all = Array.from({ length: 3 ** 5 }, (_, n) => [...n.toString(3).padStart(5, "0")].map(Number));
  for (let seed = 0; seed < 20; seed++) {
    const scores = { emissions: noise(15, seed), transitions: noise(9, seed + 100) };
    expect(scoreTags(scores, viterbi(scores))).toBe(Math.max(...all.map((tags) => scoreTags(scores, tags))));
  }
});

test("two mentions side by side stay two", () => {
  const units = [0, 1, 2, 3, 4].map((start) => ({ start, end: start + 1 }));
  const spans = [
    { start: 1, end: 3 },
    { start: 3, end: 4 },
  ];
  expect(spansToTags(units, spans)).toEqual([0, 1, 2, 1, 0]);
  expect(tagsToSpans(units, spansToTags(units, spans))).toEqual(spans);
});
