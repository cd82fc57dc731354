import { type AnswerValue, AskgraphError, normaliseName } from "#facts";
import { parseDate, parseNumber } from "#readers";
import type { Problem, TextFile } from "./answer-service.js";

export interface QuestionPair {
  readonly line: number;
  readonly text: string;
  readonly answers: readonly string[];
}

const HEADINGS = { question: /^(?:questions?|问题)$/i, answer: /^(?:answers?|答案)$/i };

/** The form in which an expected answer equals one from the graph, however a spreadsheet has spelt a number or a date. */
export function comparable(value: AnswerValue): string {
  const text = String(value);
  if (!/\d/.test(text)) return normaliseName(text);
  const dates = new Set([parseDate(text, "dmy"), parseDate(text, "mdy")].flatMap((date) => date ?? []));
  const date = dates.size === 1 ? [...dates][0] : parseDate(text);
  return String(date ?? parseNumber(text, ".") ?? normaliseName(text));
}

/** Undoes the quoting that a spreadsheet adds to a cell. */
function unquote(cell: string): string {
  return /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

/** Reads lines of `question⇥answer1|answer2`. Under a heading line, those two columns may stand among others. */
export function parseQuestionPairs({ name, text }: TextFile): { pairs: QuestionPair[]; problems: Problem[] } {
  const rows = text.split(/\r\n|\r|\n/).map((content) => content.split("\t").map((part) => unquote(part.trim())));
  const columnsIn = (cells: string[] = []): number[] =>
    Object.values(HEADINGS).map((heading) => cells.findIndex((cell) => heading.test(cell)));
  const heading = rows.slice(0, 10).findIndex((cells) => !columnsIn(cells).includes(-1));
  const [columns, width] = heading < 0 ? [[0, 1], 2] : [columnsIn(rows[heading]), rows[heading]?.length];

  const pairs: QuestionPair[] = [];
  const problems: Problem[] = [];
  for (const [index, cells] of rows.entries()) {
    if (index <= heading || !cells.some(Boolean)) continue;
    const [question = "", cell = ""] = columns.map((column) => cells[column]);
    const answers = cell.split("|").flatMap((answer) => answer.trim() || []);
    const line = index + 1;
    if (cells.slice(width).some(Boolean)) {
      problems.push({ line, text: question, cause: `it has more than ${width} columns; join answers with |` });
    } else if (!question || answers.length === 0) {
      problems.push({ line, text: cells.join("\t"), cause: "it is not question⇥answer1|answer2" });
    } else {
      pairs.push({ line, text: question, answers });
    }
  }
  if (pairs.length === 0) {
    throw new AskgraphError(
      "bad_input",
      `${name} has no line of the form question⇥answer1|answer2, with a tab between them.`,
    );
  }
  return { pairs, problems };
}
