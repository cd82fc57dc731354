import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCypher, testConnection, wipeDatabase } from "../../../test/support/neo4j.js";
import { ask, askValues, collect, entitiesOf } from "../test/ask.js";
import { alias, link, record, rows, value } from "../test/statements.js";
import { type Graph, openGraph, type SharedStore } from "./index.js";

const sharedFolder = mkdtempSync(join(tmpdir(), "askgraph-shared-"));
const open = () => openGraph(testConnection(), { sharedFolder });
let graph: Graph;

afterAll(() => rmSync(sharedFolder, { recursive: true }));

async function expectNoLostUpdates(shared: SharedStore): Promise<void> {
  const name = "taught/../例";
  expect(await shared.version(name)).toBeUndefined();
  const append = (byte: number) => shared.update(name, async (bytes) => Uint8Array.of(...(bytes ?? []), byte));
  await Promise.all([200, 201, 202].map(append));
  const version = await shared.version(name);
  await append(203);
  expect(await shared.version(name)).not.toBe(version);
  expect([...((await shared.read(name)) ?? [])].sort()).toEqual([200, 201, 202, 203]);
  await shared.update(name, async () => undefined);
  expect([await shared.version(name), await shared.read(name)]).toEqual([undefined, undefined]);
}

describe("askgraph's own graph", () => {
  const heat = { name: "Heat", type: "feature film", id: "007" };

  beforeAll(async () => {
    await wipeDatabase();
    graph = await open();
  });
  afterEach(async () => {
    for (const { name } of await graph.sources()) await graph.removeSource(name);
  });
  afterAll(() => graph.close());

  test("is an ordinary property graph with typed values", async () => {
    await graph.loadSource(
      "films",
      rows(
        record(heat),
        alias(heat, "盗火线"),
        link(heat, "directedBy", { name: "Mann", type: "person" }),
        link(heat, "Directed by", { name: "Mann", type: "person" }),
        value(heat, "runTime", 170),
        value(heat, "rating", 8.3),
        value(heat, "colour", true),
        value(heat, "released", { type: "date", value: "1995-12-15" }),
        value(heat, "Name", "HEAT"),
        value(heat, "_key", "k"),
      ),
    );
    const found = await runCypher(
      `MATCH (f:FeatureFilm {name: 'Heat', id: '007', aliases: ['盗火线'], name_: 'HEAT', key: 'k'})-[:DIRECTED_BY]->(:Person)
       RETURN valueType(f.run_time) AS minutes, f.released = date('1995-12-15') AS dated`,
    );
    expect(found).toEqual([{ minutes: "INTEGER NOT NULL", dated: true }]);

    const [film, mann] = (await entitiesOf(graph)).sort((a, b) => a.name.localeCompare(b.name));
    const steps = [".aliases", ".colour", ".id", ".key", ".name_", ".rating", ".released", ".run_time", ">DIRECTED_BY"];
    expect(film).toMatchObject({ sourceId: "007", aliases: ["盗火线"], labels: ["FeatureFilm"], steps });
    const neighbours = (await graph.neighbours([film?.id ?? ""])).get(film?.id ?? "");
    expect([...(neighbours?.keys() ?? [])].sort()).toEqual(steps);
    expect(Object.fromEntries(neighbours ?? [])).toMatchObject({
      ".released": ["1995-12-15"],
      ">DIRECTED_BY": [mann?.id],
    });
    const types = { colour: "boolean", rating: "number", released: "date", run_time: "number", id: "string" };
    expect(Object.fromEntries(await graph.propertyTypes())).toMatchObject(types);
    expect((await ask(graph, "Heat", ".id")).answers).toEqual([
      { value: "007", evidence: [{ source: "films", row: 1 }] },
    ]);
  });

  test.each([
    [[2, 1.5]],
    [[2004, "unknown", true]],
    [["2004-12-23T10:00:00.25+08:00", "2005-01-01T00:00Z"]],
    [["2004-12-23", "2004-02-30", "2004-12-23T10:00"]],
  ])("each of the values %j is an answer with its own row", async (values) => {
    const isDate = (stated: unknown): stated is string => /^\d{4}-/.test(String(stated));
    const statements = values.map((stated) =>
      value(heat, "x", isDate(stated) ? { type: "date", value: stated } : stated),
    );
    await graph.loadSource("s", rows(...statements));
    const { answers } = await ask(graph, "Heat", ".x");
    expect(answers.map(({ evidence }) => evidence.map(({ row }) => row)).sort()).toEqual(
      values.map((_, index) => [index + 1]),
    );
  });

  test("shows an imported value before an extracted one, and lists the others", async () => {
    const place = { page: 2, sentence: "Heat came out in 1996.", confidence: 0.9, model: "m1" };
    await graph.loadSource("a.pdf", rows({ ...value(heat, "year", 1996), place }));
    await graph.loadSource("c.csv", rows(value(heat, "Year", 1994), value(heat, "year", 1995)));
    await graph.loadSource("b.csv", rows(value(heat, "year", 1995)));
    expect((await ask(graph, "Heat", ".year")).answers).toEqual([
      {
        value: 1995,
        evidence: [
          { source: "b.csv", row: 1 },
          { source: "c.csv", row: 2 },
        ],
        conflicts: [
          { value: 1994, evidence: [{ source: "c.csv", row: 1 }] },
          { value: 1996, evidence: [{ source: "a.pdf", row: 1, ...place }] },
        ],
      },
    ]);
  });

  test.each([
    ["backticks", "a`) DETACH DELETE n //"],
    ["escapes", "a\\u0060b \\\\u0060 \\"],
    ["control characters", "a\0b\n'\"$x"],
    ["underscores alone", "__"],
    ["emoji", "🎬 AC/DC"],
    ["great length", "长".repeat(20_000)],
  ])("text with %s stays text", async (_, text) => {
    const subject = { name: text, type: text, id: text };
    const statements = [
      record(subject),
      alias(subject, `${text}!`),
      link(subject, text, `${text}?`),
      value(subject, text, text),
    ];
    await graph.loadSource(text, rows(...statements, value(text, "joined", true)));
    const entity = (await entitiesOf(graph)).find(({ name }) => name === text);
    expect(entity?.labels).toHaveLength(1);
    const answers = [];
    for (const step of entity?.steps ?? []) answers.push(...(await askValues(graph, text, step)));
    expect(answers.sort()).toEqual([text, text, `${text}!`, `${text}?`, true].sort());
    expect((await collect(graph.exportFacts())).map((fact) => fact.sources[0]?.source)).toEqual(Array(5).fill(text));
  });

  test("keeps shared blobs in the database", () => expectNoLostUpdates(graph.shared));

  test("is refused in a newer format", async () => {
    await graph.loadSource("s", rows());
    await runCypher("MATCH (m:_Meta {_key: 'graph'}) SET m._format = m._format + 1");
    await expect(open()).rejects.toThrow(/Upgrade askgraph/);
    await expect(graph.loadSource("s", rows())).rejects.toThrow(/Upgrade askgraph/);
    await runCypher("MATCH (m:_Meta {_key: 'graph'}) SET m._format = m._format - 1");
  });
});

describe("someone's own graph", () => {
  beforeAll(async () => {
    await wipeDatabase();
    graph = await open();
    await runCypher(
      `CREATE (m:Movie {title: 'Heat', released: 1995, tags: ['b', 'a']}), (p:Person {name: 'Mann', title: 'Mr'}),
         (p)-[:\`made it\`]->(m), (p)-[:\`made it\`]->(m), (m)-[:SOLD]->(:Sale {total: 3}), (:Firm {companyName: 1900})`,
    );
  });
  afterAll(() => graph.close());

  test("is read by the same code", async () => {
    expect((await entitiesOf(graph)).map(({ name }) => name).sort()).toEqual(["1900", "Heat", "Mann"]);
    expect((await ask(graph, "Mann", ">made it")).answers).toEqual([{ value: "Heat", evidence: [] }]);
    expect(await askValues(graph, "Mann", ">made it", ".tags")).toEqual(["a", "b"]);
    expect(await askValues(graph, "Heat", ">SOLD", ".total")).toEqual([3]);
    expect((await entitiesOf(graph)).find(({ name }) => name === "Mann")?.steps).toEqual([".title", ">made it"]);
  });

  test("is never written to", async () => {
    const revision = await graph.revision();
    await expect(graph.loadSource("s", rows(link("a", "b", "c")))).rejects.toMatchObject({ code: "read_only" });
    await expect(graph.removeSource("s")).rejects.toMatchObject({ code: "read_only" });
    await expectNoLostUpdates(graph.shared);
    expect(await graph.revision()).toBe(revision);
    expect(await runCypher("SHOW INDEXES YIELD type WHERE type <> 'LOOKUP' RETURN type")).toEqual([]);
  });
});

test("a server that drops the connection is unavailable", async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const uri = `bolt://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await expect(openGraph({ ...testConnection(), uri }, { sharedFolder })).rejects.toMatchObject({
    code: "unavailable",
  });
  server.close();
});
