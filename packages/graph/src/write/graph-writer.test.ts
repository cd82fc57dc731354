import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { Readable } from "node:stream";
import type { Literal, Mention, Statement } from "#facts";
import { testConnection, wipeDatabase } from "../../../../test/support/neo4j.js";
import { askValues, collect, entitiesOf } from "../../test/ask.js";
import { type Choose, seededChoice } from "../../test/seeded-choice.js";
import { alias, link, record, rows, value } from "../../test/statements.js";
import { type ExportedFact, type Graph, openGraph } from "../index.js";
import { Database } from "../neo4j/database.js";
import { GraphWriter } from "./graph-writer.js";

const SEEDS = Number(process.env.GRAPH_TEST_SEEDS ?? 6);

const open = () => openGraph(testConnection(), { sharedFolder: tmpdir() });
let database: Database;
let graph: Graph;

const clear = () => database.write("MATCH (n) WHERE NOT n:_Lock AND n._format IS NULL DETACH DELETE n");

beforeAll(async () => {
  await wipeDatabase();
  database = new Database(testConnection());
  graph = await open();
});
beforeEach(clear);
afterAll(() => Promise.all([graph.close(), database.close()]));

/** The nodes, relationships and name pointers, without the claims, whose tags say which version of a source they are. */
async function snapshot(): Promise<string[]> {
  const found = await database.read<{ item: unknown }>(
    `MATCH (n:_Entity|_Name)
     RETURN [n._key, COLLECT { UNWIND labels(n) AS label RETURN label ORDER BY label },
       COLLECT { UNWIND keys(n) AS key WITH key WHERE key <> '_claims' RETURN [key, n[key]] ORDER BY key }] AS item
     UNION ALL
     MATCH (a)-[r]->(b) RETURN [a._key, type(r), b._key] AS item`,
  );
  return found
    .map(({ item }) => JSON.stringify(item, (_, part) => (typeof part === "bigint" ? `${part}n` : part)))
    .sort();
}

async function state() {
  const [bookkeeping] = await database.read<{ count: bigint }>(
    "MATCH (m:_Meta) WHERE m._bytes IS NULL RETURN count(m) AS count",
  );
  return {
    graph: await snapshot(),
    facts: await collect(graph.exportFacts()),
    bookkeeping: Number(bookkeeping?.count),
  };
}

/** So few names, types and ids that every rule of identity is met often. */
function randomSource(choose: Choose): Statement[] {
  const name = () => choose(["Ray", "ray", "Léa", "LEA", "星爷", "星爺", "Kim"]);
  const type = () => choose(["Movie", "movie", "Person", "Director"]);
  const typed = (): Mention => ({ name: name(), type: type() });
  const withId = (): Mention => ({ ...typed(), id: choose(["1", "2"]) });
  const iri = (): Mention => ({ name: name(), type: choose([undefined, type()]), id: "urn:x:1" });
  const guessed = (): Mention => ({ ...typed(), guessedType: true });
  const bare = (): Mention => ({ name: name() });
  const extracted = (): Mention => ({ ...typed(), unlike: choose([[], [], ["Movie"]]) });
  const any = () => choose([typed, withId, iri, guessed, guessed, bare, bare])();
  const makers = [
    () => record(choose([typed, typed, withId, withId, iri, bare])()),
    () => alias(any(), name()),
    () => link(any(), choose(["directedBy", "directed by", "knows"]), any()),
    () => link(any(), "knows", any()),
    () => link(extracted(), "knows", extracted()),
    () =>
      value(any(), choose(["year", "Year", "name"]), choose([1, 2.5, "one", { type: "date", value: "2004-12-23" }])),
  ];
  return Array.from({ length: choose([0, 2, 5, 8, 12]) }, () => choose(makers)());
}

function statementsOf(fact: ExportedFact): Statement[] {
  const subject = {
    name: fact.subject,
    type: fact.subjectType,
    guessedType: fact.subjectTypeGuessed,
    id: fact.subjectId,
    unlike: fact.subjectUnlike,
  };
  const object = {
    name: String(fact.object),
    type: fact.objectType,
    guessedType: fact.objectTypeGuessed,
    id: fact.objectId,
    unlike: fact.objectUnlike,
  };
  const kinds: Partial<Record<string, Statement>> = {
    record: record(subject),
    alias: alias(subject, object.name),
    entity: link(subject, fact.predicate, object),
  };
  const stated =
    kinds[fact.objectKind] ?? value(subject, fact.predicate, { type: fact.objectKind, value: fact.object } as Literal);
  return fact.sources.map(({ source, ...place }) => ({ ...stated, origin: source, place }));
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  "adds, replacements and removals leave what loading the survivors leaves, which survives an export (seed %i)",
  async (seed) => {
    const choose = seededChoice(seed);
    const writer = new GraphWriter(database, choose([4, 100]));
    const survivors = new Map<string, Statement[]>();
    for (let turn = 0; turn < 9; turn++) {
      const name = choose(["a", "b", "c", "d"]);
      if (survivors.has(name) && choose([true, false])) {
        await writer.removeSource(name);
        survivors.delete(name);
      } else {
        const statements = randomSource(choose);
        if (choose([true, false])) await writer.loadSource(name, rows(...statements));
        else await writer.loadSources([{ name, statements: rows(...statements) }]);
        survivors.set(name, statements);
      }
    }
    const reached = await state();

    await clear();
    for (const [name, statements] of [...survivors].reverse()) await graph.loadSource(name, rows(...statements));
    expect(await state()).toEqual(reached);

    const counts = async () => (await graph.sources()).map(({ facts }) => facts);
    const inTurn = await counts();
    await clear();
    for (const version of [() => randomSource(choose), (statements: Statement[]) => statements]) {
      await graph.loadSources([...survivors].map(([name, own]) => ({ name, statements: rows(...version(own)) })));
    }
    expect(await state()).toEqual(reached);
    expect(await counts()).toEqual(inTurn);

    await clear();
    await graph.loadSource("export", Readable.from([reached.facts.flatMap(statementsOf)]));
    expect(await collect(graph.exportFacts())).toEqual(reached.facts);

    await graph.removeSource("export");
    expect(await database.read("MATCH (n) WHERE NOT n:_Lock RETURN n._key AS key")).toEqual([{ key: "graph" }]);
  },
);

test("a name from prose joins the imported entity that it can be, in whichever order they come", async () => {
  const found = (name: string, type: string, unlike: string[] = []): Mention => ({ name, type, unlike });
  await graph.loadSource(
    "text",
    rows(
      link(found("Jordan", "Person", ["Country"]), "employer", found("NORVIK", "Organization")),
      link(found("Oslo", "Organization"), "near", found("Jordan", "Place")),
      link(found("Norvik", "Thing"), "near", found("Oslo", "Place")),
    ),
  );
  await graph.loadSource(
    "table",
    rows(record({ name: "Norvik", type: "Supplier", id: "7" }), record({ name: "Jordan", type: "Country" })),
  );
  const facts = (await collect(graph.exportFacts())).filter(({ objectKind }) => objectKind === "entity");
  expect(facts.map((fact) => `${fact.subject}:${fact.subjectType} ${fact.object}:${fact.objectType}`).sort()).toEqual([
    "Jordan:Person Norvik:Supplier",
    "Norvik:Supplier Oslo:Organization",
    "Oslo:Organization Jordan:Country",
  ]);
});

test("sources of another edition are derived anew from their drafts, large ones too", async () => {
  const drafted = (count: number) => [
    Array.from({ length: count }, (_, n) => ({ ...value("a", "old", n % 3), draft: "new" })),
  ];
  await graph.loadSources(
    [
      { name: "small", statements: drafted(2) },
      { name: "large", statements: drafted(10_001) },
    ],
    { edition: "1" },
  );
  await graph.loadSource("plain", rows(value("a", "old", 9)));
  const revise = (statement: Statement) => ({ ...statement, predicate: statement.draft }) as Statement;
  expect(await graph.reviseSources("2", revise)).toMatchObject([
    { name: "large", facts: 10_001, outcome: "replaced" },
    { name: "small", edition: "2" },
  ]);
  expect((await collect(graph.exportFacts())).map(({ predicate, object }) => `${predicate} ${object}`).sort()).toEqual([
    "new 0",
    "new 1",
    "new 2",
    "old 9",
  ]);
  expect(await graph.reviseSources("3", revise)).toMatchObject([{ outcome: "unchanged" }, { outcome: "unchanged" }]);
  expect(await graph.reviseSources("3", revise)).toEqual([]);
});

test("the same content twice changes nothing, however it is batched", async () => {
  const statements = [link("a", "knows", "b"), value("a", "age", 3)];
  const added = await graph.loadSource("s", rows(...statements));
  expect(added).toMatchObject({ outcome: "added", entities: 2, facts: 2 });
  const revision = await graph.revision();

  const again = await graph.loadSource("s", Readable.from([(await collect(rows(...statements))).flat()]));
  expect(again).toEqual({ ...added, outcome: "unchanged" });
  expect(await graph.revision()).toBe(revision);

  expect(await graph.loadSource("s", rows(value("a", "age", 4)))).toMatchObject({ outcome: "replaced", entities: 1 });
  expect(await graph.revision()).not.toBe(revision);
  await expect(graph.removeSource("other")).rejects.toMatchObject({ code: "not_found" });
});

test("a failure while reading leaves the old version", async () => {
  await graph.loadSource("s", rows(link("a", "knows", "b")));
  const count = () => database.read("MATCH (n) RETURN count(n)");
  const before = [await state(), await count()];
  async function* broken() {
    yield* rows(link("a", "knows", "c"), link("a", "knows", "d"));
    throw new Error("bad row");
  }
  await expect(new GraphWriter(database, 1).loadSource("s", broken())).rejects.toThrow("bad row");
  expect([await state(), await count()]).toEqual(before);
});

test.each([1, 3, 6])("a replacement cut short after %i steps is finished at the next open", async (steps) => {
  const writer = new GraphWriter(database, 1);
  await writer.loadSource("s", rows(link("a", "knows", "b"), link("a", "knows", "c")));
  let left = steps;
  const onProgress = ({ stage }: { stage: string }) => {
    if (stage === "publishing" && left-- === 0) throw new Error("crash");
  };
  const replacement = rows(link("a", "knows", "c"), link("a", "knows", "d"));
  await expect(writer.loadSource("s", replacement, { onProgress })).rejects.toThrow("crash");

  await (await open()).close();
  expect(await askValues(graph, "a", ">KNOWS")).toEqual(["c", "d"]);
  expect(await graph.sources()).toMatchObject([{ name: "s", entities: 3, facts: 2 }]);
});

test("writers that start at once on a new database take turns", async () => {
  await wipeDatabase();
  const others = await Promise.all([open(), open(), open()]);
  await Promise.all(
    others.map((other, index) => other.loadSource(`s${index}`, rows(link("hub", "has", `part ${index}`)))),
  );
  await Promise.all(others.map((other) => other.close()));
  expect(await askValues(graph, "hub", ">HAS")).toEqual(["part 0", "part 1", "part 2"]);
});

test("a live writer holds up writers but not readers, and a killed one nobody", async () => {
  const script = `
    import { openGraph } from "#graph";
    const graph = await openGraph(JSON.parse(process.env.CONNECTION), { sharedFolder: "" });
    await graph.loadSource("stuck", (async function* () { console.log("reading"); await new Promise(() => {}); })());`;
  const child = spawn(process.execPath, ["--input-type=module", "--eval", script], {
    env: { CONNECTION: JSON.stringify(testConnection()) },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    await once(child.stdout, "data");
    const loading = graph.loadSource("s", rows(link("a", "knows", "b")));
    await (await open()).close();
    expect(await entitiesOf(graph)).toEqual([]);

    child.kill("SIGKILL");
    await loading;
    expect(await graph.sources()).toMatchObject([{ name: "s" }]);
  } finally {
    child.kill("SIGKILL");
  }
});
