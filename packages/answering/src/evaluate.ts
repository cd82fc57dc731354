import { AskgraphError } from "#facts";
import type { AnswerService, EvalReport, Miss, OnProgress, TextFile } from "./answer-service.js";
import { comparable, parseQuestionPairs } from "./question-pairs.js";

const ALL_ANSWERS = 100_000;

export async function evaluate(
  file: TextFile,
  askAll: AnswerService["askAll"],
  onProgress?: OnProgress,
): Promise<EvalReport> {
  const { pairs, problems } = parseQuestionPairs(file);
  // A score over some of the lines would pass for a score over all of them.
  const [problem] = problems;
  if (problem) throw new AskgraphError("bad_input", `${file.name}, line ${problem.line}: ${problem.cause}.`);

  const misses: Miss[] = [];
  let done = 0;
  const texts = pairs.map(({ text }) => text);
  for await (const { text, status, predicate, answers } of askAll(texts, { limit: ALL_ANSWERS })) {
    const { line = 0, answers: expected = [] } = pairs[done] ?? {};
    const got = answers.map(({ value }) => String(value));
    const [wanted, given] = [new Set(expected.map(comparable)), new Set(got.map(comparable))];
    const exact = wanted.size === given.size && [...given].every((value) => wanted.has(value));
    if (!exact)
      misses.push({ line, text, expected, got, status, predicate, hit: wanted.has(comparable(got[0] ?? "")) });
    done++;
    onProgress?.(done, pairs.length);
  }
  const share = (holds: (miss: Miss) => boolean): number => misses.filter(holds).length / pairs.length;
  return {
    questions: pairs.length,
    hitsAt1: 1 - share(({ hit }) => !hit),
    exact: 1 - share(() => true),
    declined: share(({ status }) => status !== "answered"),
    misses,
  };
}
