import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureLocalRedis } from "#infra";
import { askgraph, askgraphJson, startServer } from "../support/command-line.js";
import { runCypher, testConnection, wipeDatabase } from "../support/neo4j.js";
import { temporaryFolder } from "../support/temporary-folder.js";
import { FILMS } from "./sample-files.js";

const cwd = temporaryFolder({ "films.csv": FILMS });
const { uri, username, password } = testConnection();
const REDIS_URL = await ensureLocalRedis(process.env.ASKGRAPH_HOME!);
const env = { ASKGRAPH_HOME: cwd, NEO4J_URI: uri, NEO4J_USERNAME: username, NEO4J_PASSWORD: password, REDIS_URL };

beforeEach(wipeDatabase);

test("NEO4J_URI is used in place of a local server, and its sources get no demo beside them", async () => {
  await askgraphJson(["import", "films.csv"], { cwd, env });
  await (await startServer(["--demo"], { env })).stop();
  expect(await askgraphJson(["sources"], { env })).toMatchObject([{ name: join(cwd, "films.csv") }]);
  expect(await askgraphJson(["status"], { env })).toMatchObject([{ neo4j: { uri, username, ready: true } }]);
  expect(existsSync(join(cwd, "neo4j"))).toBe(false);
});

test("someone's own database is served, and never written to", async () => {
  await runCypher("CREATE (:Movie {name: 'Heat', year: 1995})");
  const server = await startServer(["--demo"], { env });
  const upload = await fetch(`${server.url}/import?filename=films.csv`, { method: "POST", body: FILMS });
  const document = await fetch(`${server.url}/ingest?filename=a.txt`, { method: "POST", body: "It rained." });
  await server.stop();
  expect([upload.status, document.status]).toEqual([409, 409]);
  const [{ id }] = await askgraphJson(["ask", "--file", "-", "--detach"], { env, input: "What is the year of Heat?" });
  expect(await askgraphJson(["jobs", "wait", id], { env })).toMatchObject([{ result: { answered: 1 } }]);
  expect(await askgraphJson(["jobs"], { env })).toMatchObject([{ id, status: "done" }]);
  expect(await runCypher("MATCH (node) RETURN node.name AS name")).toEqual([{ name: "Heat" }]);
});

test("a wrong password fails in one line that does not repeat it", async () => {
  const { code, stderr } = await askgraph(["sources"], { env: { ...env, NEO4J_PASSWORD: "not-the-secret" } });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: .*password.*\n$/i);
  expect(stderr).not.toContain("not-the-secret");
});
