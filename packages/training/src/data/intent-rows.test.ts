import { parseIntentRows } from "./intent-rows.js";

const parse = (...rows: unknown[]) => parseIntentRows({ name: "rows.json", text: JSON.stringify(rows) });

test.each([
  ["𠮷野家好吃吗", "B-shop I-shop I-shop O O O", ["𠮷野家"]],
  ["飘的作者", "S-title O O O", ["飘"]],
  ["who wrote Silas Marner", "O O B-title E-title", ["Silas Marner"]],
  ["Emma Persuasion", "B B", ["Emma", "Persuasion"]],
])("reads the mentions of %s", (text, tags, names) => {
  const [row] = parse([text, "intent", tags]);
  expect(row?.mentions.map(({ start, end }) => text.slice(start, end))).toEqual(names);
});

test.each([
  [["who wrote Emma", "author", "O B"], "record 2: it has 2 tags for 14 characters or 3 words"],
  [["who wrote Emma", "author", "O O title"], 'record 2: "title" is not a tag'],
  [{ text: "who wrote Emma" }, "record 2: it is not [text, intent, tags]"],
])("names the record that is wrong: %j", (row, message) => {
  expect(() => parse(["Emma", "author", "B"], row)).toThrow(message);
});
