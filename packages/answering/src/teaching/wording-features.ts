import { wordsOf } from "#linking";
import { SUBJECT_MARK } from "./lessons.js";

const FUNCTION_WORDS = new Set(
  "a an the of s is are was were do does did what which who name 的 是 了 吗 啊 呀 呢 有 都".split(" "),
);

/** The words before the subject, and those after it. */
function sides(pattern: string): [string[], string[]] {
  const [before = "", after = ""] = pattern.split(SUBJECT_MARK);
  return [wordsOf(before).map(({ text }) => text), wordsOf(after).map(({ text }) => text)];
}

export function contentWords(pattern: string): string[] {
  return sides(pattern)
    .flat()
    .filter((word) => !FUNCTION_WORDS.has(word));
}

/** What the taught head sees of a question's wording. */
export function wordingFeatures(pattern: string): string[] {
  const [before, after] = sides(pattern);
  const words = ["<", ...before, SUBJECT_MARK, ...after, ">"];
  // Read outwards from the subject, words come in the order of the hops: "the job of X's mother" is mother, job.
  const outwards = [...after, ...before.toReversed()].filter((word) => !FUNCTION_WORDS.has(word));
  return [
    ...new Set([
      `=${pattern}`,
      `#${outwards.length}`,
      ...words,
      ...words.slice(1).map((word, index) => `${words[index]} ${word}`),
      ...outwards.slice(0, 4).map((word, index) => `${word}+${index}`),
      ...outwards
        .toReversed()
        .slice(0, 4)
        .map((word, index) => `${word}-${index}`),
    ]),
  ];
}
