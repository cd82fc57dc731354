import { tmpdir } from "node:os";
import type { Statement } from "#facts";
import { testConnection, wipeDatabase } from "../../../../test/support/neo4j.js";
import { askValues, entitiesOf } from "../../test/ask.js";
import { alias, link, record, rows, value } from "../../test/statements.js";
import { type Graph, openGraph } from "../index.js";

let graph: Graph;

beforeAll(async () => {
  await wipeDatabase();
  graph = await openGraph(testConnection(), { sharedFolder: tmpdir() });
});
afterEach(async () => {
  for (const { name } of await graph.sources()) await graph.removeSource(name);
});
afterAll(() => graph.close());

/** Loads the sources and lists the entities as `Label:name#id(aliases)`. */
async function load(...sources: Statement[][]): Promise<string[]> {
  for (const [index, statements] of sources.entries()) await graph.loadSource(`s${index}`, rows(...statements));
  const entities = await entitiesOf(graph);
  return entities
    .map(
      ({ labels, name, sourceId, aliases }) =>
        `${labels}:${name}${sourceId ? `#${sourceId}` : ""}${aliases[0] ? `(${aliases})` : ""}`,
    )
    .sort();
}

const movie = (name: string, id?: string) => ({ name, type: "movie", id });
const person = (name: string, id?: string) => ({ name, type: "Person", id });
const guess = (type: string, name: string) => ({ name, type, guessedType: true });

test("spellings of one name are one entity, shown capitalised", async () => {
  expect(
    await load([link("amelie", "in", "paris"), link("Amélie", "in", "PARIS"), link("AMELIE", "in", "Paris")]),
  ).toEqual([":Amélie", ":Paris"]);
});

test("a record's own name outranks other mentions of its id, and an IRI is one entity everywhere", async () => {
  const iri = "https://example.org/x";
  const mentions = [link(movie("7", "7"), "about", { name: "X", id: iri })];
  expect(await load(mentions, [record(movie("eXistenZ", "7")), record(person("ted", iri))])).toEqual([
    "Movie:eXistenZ#7",
    `Person:ted#${iri}`,
  ]);
});

test("a mention leaves its record when a namesake arrives, and returns when it goes", async () => {
  const sources = [[record(movie("Heat", "1"))], [value(movie("heat"), "year", 1995)], [record(movie("Heat", "2"))]];
  expect(await load(...sources)).toEqual(["Movie:Heat#1", "Movie:Heat#2", "Movie:heat"]);
  await graph.removeSource("s2");
  expect(await load()).toEqual(["Movie:Heat#1"]);
  expect(await askValues(graph, "Heat", ".year")).toEqual([1995]);
});

test("a record's alias gathers mentions, through a record without an id too", async () => {
  const sources = [
    [link(person("Chow"), "made", movie("Kung Fu Hustle"))],
    [record(movie("功夫")), alias(movie("功夫"), "Kung Fu Hustle")],
    [record(movie("功夫", "1"))],
  ];
  expect(await load(...sources)).toEqual(["Movie:功夫#1(Kung Fu Hustle)", "Person:Chow"]);
  expect(await askValues(graph, "Chow", ">MADE")).toEqual(["功夫"]);
});

test("a record without an id leaves an entity that is no longer a record", async () => {
  const sources = [[record(movie("Heat", "1"))], [value(movie("Heat", "1"), "year", 1995)], [record(movie("Heat"))]];
  expect(await load(...sources)).toEqual(["Movie:Heat#1"]);
  await graph.removeSource("s0");
  expect(await load()).toEqual(["Movie:Heat", "Movie:Heat#1"]);
});

test("a bare alias goes to each bearer of the name", async () => {
  const films = [
    link(movie("功夫"), "actor", guess("actor", "周星驰")),
    link(movie("功夫"), "director", guess("director", "周星驰")),
  ];
  expect(await load([alias("周星馳", "星爷"), value("功夫", "year", 2004)], films)).toEqual([
    "Actor:周星驰(星爷)",
    "Director:周星驰(星爷)",
    "Movie:功夫",
  ]);
});

test("a guessed type joins another source's record, but never one of its own source's types", async () => {
  const films = [
    record(movie("爱情")),
    record(movie("Ray")),
    link(movie("爱情"), "category", guess("category", "爱情")),
    link(movie("爱情"), "director", guess("director", "Ray")),
  ];
  expect(await load(films, [record(person("Ray", "9"))])).toEqual([
    "Category:爱情",
    "Movie:Ray",
    "Movie:爱情",
    "Person:Ray#9",
  ]);
});
