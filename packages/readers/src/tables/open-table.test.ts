import { readFile } from "node:fs/promises";
import { readSource } from "../../fixtures/read-source.js";

const CLEAN = "name,price,sold,zip,new\nLamp,1234.5,2024-03-25,02139,true\nDesk,7,2024-01-02,10001,false\nSofa,,,,\n";

test("gives each value its type", async () => {
  const { facts, decisions } = await readSource("products.csv", CLEAN);
  expect(decisions.type).toBe("Product");
  expect(facts.slice(0, 4)).toEqual([
    "Lamp price 1234.5",
    "Lamp sold @2024-03-25",
    'Lamp zip "02139"',
    "Lamp new true",
  ]);
});

test.each([
  [
    "semicolons and decimal commas",
    "name;price;sold;zip;new\nLamp;1.234,5;25.03.2024;02139;TRUE\nDesk;7;02.01.2024;10001;FALSE\nSofa;;;;",
  ],
  ["a mark, CRLF and empty rows", `\ufeff${CLEAN.replaceAll("\n", "\r\n,,,,\r\n\r\n")}`],
  ["a title", `Stock report,,,,\nPrinted:,2024-04-01,,,\n\n${CLEAN}`],
  [
    "other spellings",
    'name,price,sold,zip,new\nLamp,"$1,234.50",3/25/2024,02139,Yes\nDesk,$7,1/2/2024,10001,No\nSofa,NULL,N/A,NULL,NA',
  ],
  ["a delimiter after each row", CLEAN.replaceAll("\n", ",\n")],
])("reads the same facts with %s", async (_, content) => {
  const { facts, badRows } = await readSource("products.csv", content);
  expect(facts).toEqual((await readSource("products.csv", CLEAN)).facts);
  expect(badRows).toEqual([]);
});

test.each([
  ["name,sold\nLamp,01/02/2024", 'Lamp sold "01/02/2024"', { dateOrder: "dmy" }, "Lamp sold @2024-02-01"],
  ["name;price\nLamp;1.234", 'Lamp price "1.234"', { decimal: "," }, "Lamp price 1234"],
] as const)(
  "leaves %j as text and says why, until a mapping settles it",
  async (content, unsettled, mapping, settled) => {
    const { facts, decisions } = await readSource("a.csv", content);
    expect(facts).toEqual([unsettled]);
    expect(decisions.notes?.[0]).toMatch(/line 2.*kept as text/);
    expect((await readSource("a.csv", content, { mapping })).facts).toEqual([settled]);
  },
);

test("skips bad rows, by their first line, and reads on", async () => {
  const content = 'name,age,note\r\nAda,36,"two\r\nlines"\r\nSmith, John,30,\r\nBob\r\n"Cy,1,x\r\nDi,5,"y"\r\n,4,z\r\n';
  const { facts, badRows } = await readSource("people.csv", content);
  expect(facts).toEqual(["Ada age 36", 'Ada note "two\\nlines"', "Di age 5", 'Di note "y"']);
  expect(badRows.map(({ file, line, cause }) => `${file}:${line} ${cause}`)).toEqual([
    "people.csv:4 it has 4 fields where the header has 3",
    "people.csv:5 it has 1 field where the header has 3",
    "people.csv:6 a quote opens and is not closed",
    'people.csv:8 it has no "name"',
  ]);
});

test("stops at a quote that is never closed", async () => {
  await expect(readSource("a.csv", 'name,age\nAda,36\n"Bob,4\nCy,5\n')).rejects.toThrow("a.csv, line 3: a quote opens");
});

test("reads every sheet of a workbook", async () => {
  const { facts, statements } = await readSource(
    "shop.xlsx",
    await readFile(new URL("../../fixtures/shop.xlsx", import.meta.url)),
  );
  expect(facts).toEqual(
    expect.arrayContaining(["小工具 Supplier (Acme:Supplier)", "Widget Launched @2020-01-25", "Gizmo é Price 0.3"]),
  );
  expect(statements).toContainEqual({
    kind: "entity",
    subject: { name: "Widget", type: "Product", id: "007" },
    place: { row: 2, sheet: "Products" },
  });
  expect(statements).toContainEqual({
    kind: "entity",
    subject: { name: "Globex", type: "Supplier" },
    place: { row: 3, sheet: "Suppliers" },
  });
});
