import { normaliseName, type Statement } from "#facts";
import { demoStatements } from "./demo.js";

const statements: Statement[] = [];

beforeAll(async () => {
  for await (const batch of demoStatements()) statements.push(...batch);
});

function about(name: string, predicate: string): unknown[] {
  return statements.flatMap((statement) => {
    if (statement.subject.name !== name || statement.kind === "entity") return [];
    if (statement.kind === "alias") return predicate === "alias" ? [statement.alias] : [];
    if (statement.predicate !== predicate) return [];
    return statement.kind === "link" ? statement.object.name : statement.object.value;
  });
}

test("links countries to capitals and neighbours", () => {
  expect(about("Australia", "capital")).toEqual(["Canberra"]);
  expect(about("Portugal", "borders")).toEqual(["Spain"]);
  expect([about("Germany", "calling_code"), about("Canada", "calling_code")]).toEqual([["+49"], ["+1"]]);
});

test("has Chinese names", () => {
  expect(about("Japan", "alias")).toContain("日本");
  expect(about("French", "alias")).toContain("法语");
  expect(about("Euro", "alias")).toContain("欧元");
});

test("has no alias that is an ordinary word", () => {
  const aliases = statements.flatMap((statement) => (statement.kind === "alias" ? normaliseName(statement.alias) : []));
  expect(aliases.filter((alias) => ["in", "is", "no", "can", "us", "thai"].includes(alias))).toEqual([]);
  expect(aliases).toContain("usa");
});
