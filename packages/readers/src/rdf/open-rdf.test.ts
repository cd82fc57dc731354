import { readSource } from "../../fixtures/read-source.js";

const PREFIXES = `@prefix : <http://e.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
`;

test("names and types a resource wherever its label stands", async () => {
  const { facts, statements } = await readSource(
    "a.ttl",
    `${PREFIXES}:m :director :p ; :year 2004 ; :released "2004-12-23"^^xsd:date ; :code "2004" .
     :m a :Film ; rdfs:label "功夫"@zh, "Kung Fu Hustle"@en .
     :p a :Person ; rdfs:label "Stephen Chow" .
     :Film a rdfs:Class .`,
  );
  expect(statements[0]).toEqual({
    kind: "entity",
    subject: { name: "Kung Fu Hustle", type: "Film", id: "http://e.org/m" },
    place: { row: 4 },
  });
  expect(facts).toEqual([
    "Kung Fu Hustle director (Stephen Chow:Person#http://e.org/p)",
    "Kung Fu Hustle year 2004",
    "Kung Fu Hustle released @2004-12-23",
    'Kung Fu Hustle code "2004"',
    "Kung Fu Hustle = 功夫",
  ]);
});

test("gives a blank node the same id on each reading, and another in another file", async () => {
  const read = async (name: string) =>
    (await readSource("a.ttl", `${PREFIXES}[] rdfs:label "${name}" .`)).statements[0]?.subject.id;
  expect(await read("A")).toBe(await read("A"));
  expect(await read("A")).not.toBe(await read("B"));
});

test("skips a bad line of N-Triples, and stops at one in Turtle", async () => {
  const content =
    '<http://e.org/a> <http://e.org/p> "1" .\n<http://e.org/a> oops .\n<http://e.org/a> <http://e.org/p> "2" .\n';
  expect(await readSource("a.nt", content)).toMatchObject({ facts: ['a p "1"', 'a p "2"'], badRows: [{ line: 2 }] });
  await expect(readSource("a.ttl", content)).rejects.toThrow("a.ttl, line 2");
});
