import { tmpdir } from "node:os";
import type { Entity, Step } from "#facts";
import { testConnection, wipeDatabase } from "../../../../test/support/neo4j.js";
import { entitiesOf, toStep } from "../../test/ask.js";
import { seededChoice } from "../../test/seeded-choice.js";
import { link, rows, value } from "../../test/statements.js";
import { type Graph, openGraph } from "../index.js";
import { compilePlan } from "./compile-plan.js";

const choose = seededChoice(1);
const NAMES = [..."abcdefg"];
const EDGES = [...new Set(Array.from({ length: 26 }, () => choose(NAMES) + choose(["P", "Q"]) + choose(NAMES)))];
const mention = (name = "") => ({ name, type: name < "d" ? "Early" : "Late" });
const sizeOf = (name: string) => NAMES.indexOf(name) % 3;

let graph: Graph;
let entities: Entity[];

beforeAll(async () => {
  await wipeDatabase();
  graph = await openGraph(testConnection(), { sharedFolder: tmpdir() });
  const links = EDGES.map(([from, type = "", to]) => link(mention(from), type, mention(to)));
  await graph.loadSource("s", rows(...links, ...NAMES.map((name) => value(mention(name), "size", sizeOf(name)))));
  entities = await entitiesOf(graph);
});
afterAll(() => graph.close());

/** Every path, one by one: where it ends, and the rows that state it. */
function everyPath(anchor: string, hops: readonly Step[]) {
  let paths = [{ before: "", end: anchor as string | number, cited: [] as number[] }];
  hops.forEach((hop, index) => {
    const undoes = hops[index - 1]?.name === hop.name && hops[index - 1]?.inverse !== hop.inverse;
    paths = paths.flatMap(({ before, end, cited }) => {
      const here = String(end);
      if (hop.kind === "property")
        return [{ before, end: sizeOf(here), cited: [...cited, EDGES.length + NAMES.indexOf(here) + 1] }];
      return NAMES.flatMap((next) => {
        const row = EDGES.indexOf(hop.inverse ? next + hop.name + here : here + hop.name + next) + 1;
        return row === 0 || (undoes && next === before)
          ? []
          : [{ before: here, end: next as string | number, cited: [...cited, row] }];
      });
    });
  });
  return paths;
}

test.each([
  ">P",
  "^P",
  ".size",
  ">P .size",
  ">P ^P",
  ">P >P",
  ">P ^P >Q",
  ">Q >P ^P",
  "^P >P ^P",
  ">Q >P ^P .size",
  ">P >Q >P ^P",
])("%s gives the answers, order and evidence of walking every path", async (text) => {
  const hops = text.split(" ").map(toStep);
  for (const anchor of entities) {
    const paths = everyPath(anchor.name, hops);
    const to = (end: unknown) => paths.filter((path) => path.end === end);
    const expected = [...new Set(paths.map((path) => path.end))]
      .sort()
      .sort((a, b) => Number(a === anchor.name) - Number(b === anchor.name) || to(b).length - to(a).length);

    const { answers, total } = await graph.run({ anchor, hops, limit: 3 });
    expect([answers.map((answer) => answer.value), total]).toEqual([expected.slice(0, 3), expected.length]);
    for (const { value: end, evidence } of answers) {
      expect(to(end).map((path) => path.cited)).toContainEqual(evidence.map((place) => place.row));
    }
  }
});

test("a label narrows the answers", async () => {
  for (const anchor of entities) {
    const plan = { anchor, hops: [toStep(">P")], limit: 9 };
    const all = (await graph.run(plan)).answers;
    const early = await graph.run({ ...plan, answerLabel: "Early" });
    expect(early.answers).toEqual(all.filter((answer) => String(answer.value) < "d"));
  }
});

test("an element id that now belongs to another name gives nothing", async () => {
  const anchor = { ...(entities[0] as Entity), name: "gone" };
  expect(await graph.run({ anchor, hops: [toStep(".size")], limit: 9 })).toMatchObject({ answers: [], total: 0 });
});

test("only relationship types are in the text", () => {
  const anchor = { id: "4:x:1", name: "Heat", labels: ["Movie"] };
  expect(compilePlan({ anchor, hops: [">STARS", "^STARS", ".year"].map(toStep), limit: 5 })).toEqual({
    parameters: { id: "4:x:1", name: "Heat", property: "year", limit: 5 },
    cypher: `MATCH (anchor) WHERE elementId(anchor) = $id AND anchor.name = $name
MATCH (anchor)-[r1:STARS]->(n1)
MATCH (n1)<-[r2:STARS]-(n2) WHERE n2 <> anchor
UNWIND n2[$property] AS value
WITH value, count(*) AS paths, min([r1, r2, n2]) AS trail
ORDER BY paths DESC, value
WITH collect({value: value, trail: trail}) AS found
RETURN size(found) AS total,
  [answer IN found[..toInteger($limit)] | {value: answer.value, claims: [fact IN answer.trail | fact._claims]}] AS answers`,
  });
});
