import { readSource } from "../../fixtures/read-source.js";

const BOOKS = [
  '{"id": 12345678901234567890, "title": "活着", "author": {"id": 8, "name": "余华", "born": 1960}, "size": {"pages": 191}}',
  '{"id": 2, "title": "Emma", "author": null, "tags": ["novel", "comedy, of manners"]}',
];

test.each([
  ["books.json", `[${BOOKS.join(",")}]`],
  ["data.json", `{"count": 2, "result": {"books": [${BOOKS.join(",\n")}]}}`],
  ["books.json", BOOKS.join("\n")],
  ["books.jsonl", BOOKS.join("\n")],
])("reads lists, nested objects and long ids from %s", async (name, content) => {
  const { facts, statements } = await readSource(name, content);
  expect(statements[0]).toEqual({
    kind: "entity",
    subject: { name: "活着", type: "Book", id: "12345678901234567890" },
    place: { row: 1 },
  });
  expect(facts).toEqual([
    "活着 author (余华:Person#8)",
    "余华 born 1960",
    "活着 size.pages 191",
    "Emma tags (novel:Tag)",
    "Emma tags (comedy, of manners:Tag)",
  ]);
});

test("reads each array of an object as a table", async () => {
  const { decisions } = await readSource("a.json", '{"films": [{"title": "Heat"}], "people": [{"name": "Al"}]}');
  expect(decisions.sheets).toMatchObject({ films: { type: "Film" }, people: { type: "Person" } });
});

test("skips a bad line of JSON Lines, and stops at a fault in an array", async () => {
  const { badRows, statements } = await readSource("a.jsonl", '{"name": "A"}\n{"name":\n\n7\n{"name": "B"}');
  expect([badRows.map(({ line }) => line), statements.length]).toEqual([[2, 4], 2]);
  await expect(readSource("a.json", '[\n{"name": "A"},\n{"name" "B"}\n]')).rejects.toThrow("a.json, line 3");
});

test("reads an export back as each source stated it", async () => {
  const about = { subject: "Heat", subjectType: "Film", subjectId: "1", sources: [{ source: "a.csv", row: 2 }] };
  const lines = [
    {
      ...about,
      predicate: "type",
      object: "Film",
      objectKind: "record",
      sources: [...about.sources, { source: "b.pdf", page: 3 }],
    },
    { ...about, predicate: "star", object: "Al", objectKind: "entity", objectType: "Person", objectTypeGuessed: true },
    { ...about, predicate: "code", object: "1995", objectKind: "string" },
    { ...about, predicate: "year", object: "soon", objectKind: "number" },
  ];
  const { statements, badRows } = await readSource("all.jsonl", lines.map((line) => JSON.stringify(line)).join("\n"));
  const stated = { subject: { name: "Heat", type: "Film", id: "1" }, place: { row: 2 }, origin: "a.csv" };
  expect(statements).toEqual([
    { kind: "entity", ...stated },
    { kind: "entity", ...stated, place: { page: 3 }, origin: "b.pdf" },
    { kind: "link", ...stated, predicate: "star", object: { name: "Al", type: "Person", guessedType: true } },
    { kind: "value", ...stated, predicate: "code", object: { type: "string", value: "1995" } },
  ]);
  expect(badRows).toMatchObject([{ line: 4 }]);
});
