import { readSource } from "../../fixtures/read-source.js";

const TRIPLES = [
  ["Kismet", "directed_by", "William Dieterle"],
  ["Kismet", "release_year", "1941"],
  ["1941", "release_year", "1979"],
  ["周星驰", "alias", "星爷"],
  ["1941", "type", "comedy"],
];
const FACTS = [
  "Kismet directed_by (William Dieterle)",
  "Kismet release_year 1941",
  "1941 release_year 1979",
  "周星驰 = 星爷",
  "1941 type (comedy)",
];
const joined = (delimiter: string) => TRIPLES.map((triple) => triple.join(delimiter)).join("\n");

test.each([
  ["kb.txt", joined("|")],
  ["kb.txt", joined(" ||| ")],
  ["kb.tsv", joined("\t")],
  ["kb.csv", joined(",")],
  ["kb.csv", `Subject,Predicate,Object\n${joined(",")}`],
  [
    "kb.jsonl",
    TRIPLES.map(([subject, predicate, object]) => JSON.stringify({ subject, predicate, object })).join("\n"),
  ],
])("reads %s %j", async (name, content) => {
  expect((await readSource(name, content)).facts).toEqual(FACTS);
});

test("takes three columns under other headings for a table", async () => {
  expect((await readSource("a.csv", "animal,class,habitat\ndog,mammal,land\ncat,mammal,land")).decisions.format).toBe(
    "csv",
  );
});

test("keeps quotes in names and skips a line with a field too many", async () => {
  const { facts, badRows } = await readSource(
    "kb.txt",
    '"Weird Al" Yankovic|plays|accordion\nA|plays|B|C\n"Cy|plays|drums',
  );
  expect(facts).toEqual(['"Weird Al" Yankovic plays (accordion)', '"Cy plays (drums)']);
  expect(badRows).toEqual([{ file: "kb.txt", line: 2, cause: "it has 4 fields where a triple has 3" }]);
});

test("refuses running text", async () => {
  await expect(readSource("notes.txt", "Ada wrote a program.\nIt was, they say, the first.")).rejects.toThrow(
    "neither triples nor a table",
  );
});
