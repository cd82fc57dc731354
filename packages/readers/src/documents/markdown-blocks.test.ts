import { markdownBlocks } from "./markdown-blocks.js";

const textsOf = (source: string) => markdownBlocks(source).map(({ text }) => text);

test.each(["\n", "\r\n", "\r"])(
  "reads the text without markup, code or front matter, with the line break %j",
  (lineBreak) => {
    const lines = [
      ...["---", "title: Notes", "---", "# Acme", ""],
      ...["**Ann** founded [Acme](http://acme.example)[^1] with", "`Bob` & Co. ![logo](a.png)", ""],
      ...["```js", "let a;", "```", "", "    indented code", ""],
      ...["- [x] One", "  - Two", "", "> Quoted", ""],
      ...["| Name | City |", "|---|---|", "| Bob | Rome |", ""],
      ...["**注意：**张三在北", "京。", "", "[^1]: In 1990."],
    ];
    expect(textsOf(lines.join(lineBreak))).toEqual([
      ...["Acme", "Ann founded Acme with Bob & Co.", "One", "Two", "Quoted"],
      ...["Name; City", "Bob; Rome", "注意：张三在北京。", "In 1990."],
    ]);
  },
);

test("does not take text between rules for front matter", () => {
  expect(textsOf("A\n\n---\nNote: B\n\n---\nC")).toEqual(["A", "Note: B", "C"]);
});
