import type { Statement } from "#facts";
import { link, value } from "../../../graph/test/statements.js";
import {
  alignPredicates,
  alignTypes,
  type Draft,
  type Likeness,
  type Overrules,
  stateDrafts,
  Survey,
} from "../index.js";

const RELATIONS = ["director", "screenwriter", "owned by", "inception"].map((name) => ({
  name,
  otherNames: name === "inception" ? ["founding year"] : [],
}));
const ALIKE: Record<string, [number, number]> = {
  "director/DIRECTED_BY": [0.9, 0.2],
  "screenwriter/DIRECTED_BY": [0.7, 0.2],
  "director/made by": [0.85, 0.2],
  "screenwriter/made by": [0.84, 0.2],
  "owned by/owns": [0.3, 0.9],
  "country/Nation": [0.9, 0],
};
const likeness: Likeness = async (a, b) => ALIKE[`${a}/${b}`] ?? [0.1, 0.1];

const evidence = (statements: Statement[], drafts: Draft[] = [], overrules: Overrules = []) => ({
  survey: new Survey(statements),
  drafts,
  overrules,
  likeness,
});
const align = (...given: Parameters<typeof evidence>) => alignPredicates(RELATIONS, evidence(...given));
const films = (count: number, predicate: string) =>
  Array.from({ length: count }, (_, n) => link(`Film ${n}`, predicate, `Person ${n}`));
const drafts = (count: number, shift = 0) =>
  Array.from({ length: count }, (_, n): Draft => [`film ${n}`, "MISC", "director", `Person ${n + shift}`, "PER"]);

test("a predicate is aligned by its name or its meaning, in either direction", async () => {
  expect(
    await align([
      ...films(1, "DIRECTED_BY"),
      link("A", "owns", "B"),
      value("A", "foundingYear", 1990),
      value("A", "price", 3),
    ]),
  ).toMatchObject([
    { extracted: "director", imported: "DIRECTED_BY", inverse: false, by: "meaning" },
    { extracted: "inception", imported: "foundingYear", holds: "number", by: "name" },
    { extracted: "owned by", imported: "owns", inverse: true, by: "meaning" },
  ]);
});

test("a name that could mean two relations, or none, is aligned only by shared facts", async () => {
  expect(await align(films(3, "made by"))).toEqual([]);
  expect(await align(films(3, "col7"), drafts(1))).toEqual([]);
  expect(await align(films(3, "col7"), drafts(3))).toMatchObject([
    { extracted: "director", imported: "col7", by: "overlap" },
  ]);
});

test("facts that disagree refute a likely name", async () => {
  expect(await align(films(6, "DIRECTED_BY"), drafts(6, 1))).toEqual([]);
});

test("the user has the last word", async () => {
  expect(
    await align(
      films(1, "DIRECTED_BY"),
      [],
      [
        ["director", []],
        ["screenwriter", ["^directed by"]],
      ],
    ),
  ).toMatchObject([{ extracted: "screenwriter", imported: "DIRECTED_BY", inverse: true, by: "user" }]);
});

test("a person's name joins no place, and a type of unclear meaning takes any", async () => {
  const types = await alignTypes(
    ["PER", "LOC"],
    evidence([link({ name: "Jordan", type: "Nation" }, "has", { name: "X", type: "Widget" })]),
  );
  expect(types).toMatchObject([
    { type: "PER", joins: ["Widget"], unlike: ["Nation"] },
    { type: "LOC", joins: ["Nation", "Widget"] },
  ]);
});

test("a draft is stated in the imported terms where it fits them", async () => {
  const state = stateDrafts({
    types: [],
    predicates: await align([link("A", "owns", "B"), value("A", "foundingYear", 1990)]),
  });
  expect(state(["B", "ORG", "owned by", "A", "PER"], {})).toMatchObject({
    subject: { name: "A", type: "Person" },
    predicate: "owns",
    object: { name: "B" },
  });
  expect(
    state(["B", "ORG", "inception", "3 May 1970", "TIME", { type: "date", value: "1970-05-03" }], {}),
  ).toMatchObject({ predicate: "foundingYear", object: { value: 1970 } });
  expect(
    state(["B", "ORG", "inception", "the 1970s", "TIME", { type: "string", value: "the 1970s" }], {}),
  ).toMatchObject({ predicate: "inception" });
});
