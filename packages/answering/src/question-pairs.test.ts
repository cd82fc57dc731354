import { comparable, parseQuestionPairs } from "./question-pairs.js";

const parse = (text: string) => parseQuestionPairs({ name: "pairs.tsv", text });

test("a file saved by a spreadsheet reads as a clean one", () => {
  const { pairs, problems } = parse('Question\tAnswers\t\r\n\t\t\r\n"who made ""Heat"""\t Mann | Linson \t\r\n');
  expect(pairs).toEqual([{ line: 3, text: 'who made "Heat"', answers: ["Mann", "Linson"] }]);
  expect(problems).toEqual([]);
});

test("a heading line says which columns to read, and what is above it is a title", () => {
  const { pairs } = parse("Quiz\n\nid\tanswer\tquestion\n7\tMann\twho made Heat");
  expect(pairs).toEqual([{ line: 4, text: "who made Heat", answers: ["Mann"] }]);
});

test("a bad line is reported with its number and cause, and the rest are read", () => {
  const { pairs, problems } = parse("one\ta\nno answer\nthree\ta\tb");
  expect(pairs.map(({ text }) => text)).toEqual(["one"]);
  expect(problems).toMatchObject([
    { line: 2, cause: expect.stringContaining("question⇥answer1") },
    { line: 3, cause: expect.stringContaining("more than 2 columns") },
  ]);
});

test("a file with no pair is refused by name", () => {
  expect(() => parse("who made Heat Mann")).toThrow(/pairs\.tsv has no line/);
});

test("answers compare by value", () => {
  expect(["7.0", "1,200", "AMÉLIE", "31/01/2024", "Jan 31, 2024"].map(comparable)).toEqual(
    [7, 1200, "amelie", "2024-01-31", "2024-01-31"].map(comparable),
  );
  expect(comparable("02.11.2015")).toBe("2015-11-02");
  expect(comparable("007")).not.toBe(comparable(7));
});
