import { type AnswerValue, AskgraphError, normaliseName } from "#facts";
import type { Problem, TextFile } from "./answer-service.js";

export interface QuestionPair {
  readonly line: number;
  readonly text: string;
  readonly answers: readonly string[];
}

/** The form in which an expected answer equals one from the graph: names normalised, 7.0 the same as 7. */
export function comparable(value: AnswerValue): string {
  const text = normaliseName(String(value));
  return /^-?\d+\.\d*0$/.test(text) ? String(Number(text)) : text;
}

/** Undoes the quoting that a spreadsheet adds to a cell. */
function unquote(cell: string): string {
  return /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

/** Reads lines of `question⇥answer1|answer2`. A heading line and blank lines are passed over. */
export function parseQuestionPairs({ name, text }: TextFile): { pairs: QuestionPair[]; problems: Problem[] } {
  const pairs: QuestionPair[] = [];
  const problems: Problem[] = [];
  for (const [index, content] of text.split(/\r\n|\r|\n/).entries()) {
    const [question = "", cell = "", ...more] = content.split("\t").map((part) => unquote(part.trim()));
    const heading = pairs.length === 0 && /^(?:questions?|问题)$/i.test(question);
    if (heading || content.trim() === "") continue;
    const answers = cell
      .split("|")
      .map((answer) => answer.trim())
      .filter(Boolean);
    const line = index + 1;
    if (more.some(Boolean))
      problems.push({ line, text: question, cause: "it has more than two columns; join answers with |" });
    else if (!question || answers.length === 0)
      problems.push({ line, text: content, cause: "it is not question⇥answer1|answer2" });
    else pairs.push({ line, text: question, answers });
  }
  if (pairs.length === 0) {
    throw new AskgraphError(
      "bad_input",
      `${name} has no line of the form question⇥answer1|answer2, with a tab between them.`,
    );
  }
  return { pairs, problems };
}
