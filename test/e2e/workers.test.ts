import { once } from "node:events";
import { tmpdir } from "node:os";
import { openGraph } from "#graph";
import { ensureLocalRedis } from "#infra";
import { JobStore } from "#jobs";
import { askgraph, askgraphJson, spawnAskgraph } from "../support/command-line.js";
import { eventually } from "../support/eventually.js";
import { testConnection, wipeDatabase } from "../support/neo4j.js";
import { temporaryFolder } from "../support/temporary-folder.js";

const FIRST = ["Elena", "Thomas", "Maria", "David", "Anna", "Peter", "Laura", "Simon", "Clara", "Victor"];
const LAST = ["Marsh", "Reed", "Holt", "Kerr", "Lane", "Diaz", "Wong", "Berg", "Shaw", "Novak"];
const TOWNS = ["Leeds", "Oslo", "Lyon", "Turin", "Porto", "Graz", "Ghent"];

/** Five batches, with documents that straddle the cuts. */
const corpus = Array.from({ length: 700 }, (_, n) => {
  const [first, last] = [FIRST[n % 10], LAST[Math.floor(n / 10) % 10]];
  return JSON.stringify({
    id: n,
    text: `${first} ${last} was a painter. ${last} was born in ${TOWNS[n % 7]}. It rained.`,
  });
});
const folder = temporaryFolder({ "corpus.jsonl": corpus.join("\n"), "small.txt": "Elena Marsh was born in Leeds." });
const home = temporaryFolder();

/** As on another machine: a home of its own, and only the two addresses. */
function elsewhere(variables: NodeJS.ProcessEnv) {
  const { uri, password } = testConnection();
  return { cwd: folder, env: { ASKGRAPH_HOME: home, NEO4J_URI: uri, NEO4J_PASSWORD: password, ...variables } };
}
const NO_REDIS = { PATH: "" };

test("four workers, one of them killed in a batch, build the graph that one process builds with no Redis", async () => {
  await wipeDatabase();
  expect(await askgraphJson(["ingest", "corpus.jsonl"], elsewhere(NO_REDIS))).toMatchObject([
    { documents: 700, sentences: 2100 },
  ]);
  const { stdout: expected } = await askgraph(["export"]);
  expect(expected.match(/"sentence"/g)?.length).toBeGreaterThan(600);

  await wipeDatabase();
  const remote = elsewhere({ REDIS_URL: await ensureLocalRedis(process.env.ASKGRAPH_HOME!) });
  const graph = await openGraph(testConnection(), { sharedFolder: tmpdir() });
  const store = new JobStore(graph.shared);
  const start = () => spawnAskgraph(["worker", "--threads", "1"], remote);
  const workers = [start()];
  try {
    const [{ id }] = await askgraphJson(["ingest", "corpus.jsonl", "--detach"], remote);
    await eventually(async () => expect((await store.get(id)).starts).toEqual({ 0: 1 }), 60_000);
    workers[0]!.kill("SIGKILL");
    workers.push(start(), start(), start());
    await eventually(async () => expect(await store.get(id)).toMatchObject({ status: "done", batches: 5 }), 120_000);
    expect((await askgraph(["export"])).stdout).toBe(expected);
  } finally {
    await graph.close();
    const alive = workers.filter((worker) => worker.signalCode === null && worker.exitCode === null);
    await Promise.all(alive.map((worker) => (worker.kill(), once(worker, "exit"))));
  }
  expect(workers.slice(1).map(({ exitCode }) => exitCode)).toEqual([0, 0, 0]);
}, 300_000);

test("with no Redis and no worker, a detached job still runs", async () => {
  const [{ id }] = await askgraphJson(["ingest", "small.txt", "--detach"], elsewhere(NO_REDIS));
  await eventually(
    async () =>
      expect(await askgraphJson(["jobs", "show", id])).toMatchObject([{ status: "done", result: { facts: 1 } }]),
    60_000,
  );
});

test("asking for CUDA where there is none is an error", async () => {
  const { code, stderr } = await askgraph(["worker", "--device", "cuda"], { env: { CUDA_VISIBLE_DEVICES: "-1" } });
  expect({ code, stderr }).toMatchObject({ code: 1, stderr: expect.stringContaining("CUDA is not available") });
});
