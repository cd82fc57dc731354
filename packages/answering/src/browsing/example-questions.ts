import { type Entity, groupBy, hasChinese, schemaWords } from "#facts";
import { type Answering, answerQuestion } from "../answer-question.js";

const MOST_TRIED = 16;
const WANTED = 5;

function questionsOn({ name, steps }: Entity): string[] {
  const predicates = steps
    .filter((key) => !key.startsWith("^") && key !== ".id" && key !== ".aliases")
    .sort()
    .reverse();
  return predicates
    .map((key) => schemaWords(key.slice(1)))
    .filter((words) => !/ (by|in|at|of|to|for|on)$|^(is|has) /.test(words))
    .map((words) => (hasChinese(words) ? `${name}的${words}是什么？` : `What is the ${words} of ${name}?`));
}

/** Questions that this graph answers, about the best-described entity of each of its largest types. */
export async function exampleQuestions(answering: Answering): Promise<string[]> {
  const types = [...groupBy(answering.entities.values(), ({ labels }) => labels[0] ?? "").values()].sort(
    (a, b) => b.length - a.length,
  );
  const byType = types.map((members) =>
    questionsOn(members.reduce((a, b) => (b.steps.length > a.steps.length ? b : a))),
  );
  const inTurns = byType.flatMap((own) => own.map((text, turn) => ({ text, turn }))).sort((a, b) => a.turn - b.turn);
  const answered: string[] = [];
  for (const { text } of inTurns.slice(0, MOST_TRIED)) {
    if (answered.length < WANTED && (await answerQuestion(text, 1, answering)).status === "answered")
      answered.push(text);
  }
  return answered;
}
