import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { localNeo4jStatus, stopLocalNeo4j } from "#infra";
import { ensureNeo4jJars } from "../../infra/src/neo4j-jars.js";
import { askgraph, askgraphJson, startServer, type TestServer } from "../support/command-line.js";
import { eventually } from "../support/eventually.js";
import { temporaryFolder } from "../support/temporary-folder.js";
import { BOOKS, FILMS } from "./sample-files.js";

const cwd = temporaryFolder({ "films.csv": FILMS, "books.csv": BOOKS });
const home = join(cwd, "我的 home");
// A cache of its own, which these tests can damage.
const env = { ASKGRAPH_HOME: home, HOME: cwd, XDG_CACHE_HOME: join(cwd, "cache") };
const status = async () => (await askgraphJson(["status"], { env }))[0];

/** Returns a folder for the PATH that holds one shell script. */
function tool(name: string, script: string): string {
  const folder = join(cwd, `bin-${name}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

/** Stands in for the network: "downloads" from the user's cache, and then runs `afterwards` in the jars' folder. */
async function withMaven(afterwards: string) {
  const script = `cp -R '${await ensureNeo4jJars()}' lib && cd lib && ${afterwards}`;
  return { ...env, PATH: tool("mvn", script) + delimiter + process.env.PATH };
}

describe("before Neo4j can start", () => {
  const javaOfVersion = (version: string) => tool("java", `echo 'openjdk version "${version}"' >&2`);

  test.each([
    ["no Java", () => "", /java cannot be run/],
    ["an old Java", () => javaOfVersion("1.8.0_402"), /is version 8/],
    ["no Maven", () => javaOfVersion("21.0.2"), /mvn cannot be run/],
  ])("%s gives the line that installs it", async (_case, path, problem) => {
    const { code, stderr } = await askgraph(["sources"], { env: { ...env, JAVA_HOME: "", PATH: path() } });
    expect(code).toBe(1);
    expect(stderr).toMatch(problem);
    expect(stderr).toMatch(/^error: .* install maven \S+$/m);
  });

  test.each([
    ["changed", "for jar in *lucene-core*; do echo >> $jar; done", /lucene-core.* does not match its pinned checksum/],
    ["cut off", "rm *lucene*; echo '[ERROR] Connection reset'; exit 1", /run the command again.*Connection reset/],
  ])("a download that was %s is never run", async (_case, damage, message) => {
    const { code, stderr } = await askgraph(["sources"], { env: await withMaven(damage) });
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
    expect(await status()).toMatchObject({ neo4j: null });
  });
});

describe("through the life of one home", () => {
  let server: TestServer | undefined;
  const ask = () =>
    fetch(`${server?.url}/query`, { method: "POST", body: JSON.stringify({ text: "Who directed Shaolin Soccer?" }) });
  async function killNeo4j() {
    process.kill(localNeo4jStatus(home)!.pid, "SIGKILL");
    await eventually(async () => expect(localNeo4jStatus(home)).toBeUndefined());
  }
  afterAll(async () => {
    await server?.stop();
    await stopLocalNeo4j(home);
  });

  test("two first commands at once mend the download and share one server", async () => {
    const surroundings = { cwd, env: await withMaven("true") };
    const both = await Promise.all(["films.csv", "books.csv"].map((file) => askgraph(["import", file], surroundings)));
    expect(both).toMatchObject([{ code: 0 }, { code: 0 }]);
    expect(both.filter(({ stderr }) => stderr.includes("Starting Neo4j"))).toHaveLength(1);
  });

  test("the password is for the owner only, and Browser is all that HTTP serves", async () => {
    const { neo4j } = await status();
    const password = readFileSync(neo4j.passwordFile, "utf8").trim();
    const commandLine = existsSync("/proc")
      ? readFileSync(`/proc/${neo4j.pid}/cmdline`, "utf8")
      : execFileSync("ps", ["-o", "args=", "-p", `${neo4j.pid}`], { encoding: "utf8" });
    expect(statSync(neo4j.passwordFile).mode & 0o777).toBe(0o600);
    expect(commandLine + JSON.stringify(neo4j)).not.toContain(password);

    const browser = await fetch(neo4j.browserUrl);
    expect(await browser.text()).toContain("Neo4j Browser");
    expect(browser.headers.get("content-security-policy")).toMatch(/^default-src 'self'/);
    const headers = { authorization: `Basic ${btoa(`neo4j:${password}`)}`, "content-type": "application/json" };
    const query = await fetch(new URL("/db/neo4j/tx/commit", neo4j.browserUrl), {
      method: "POST",
      headers,
      body: "{}",
    });
    expect(query.ok).toBe(false);
  });

  test("while Neo4j is down the API says 503 at once, and it recovers when Neo4j is back", async () => {
    server = await startServer([], { env });
    await killNeo4j();
    const start = Date.now();
    expect([(await ask()).status, (await fetch(`${server.url}/readyz`)).status]).toEqual([503, 503]);
    expect(Date.now() - start).toBeLessThan(3000);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);

    expect(await askgraphJson(["sources"], { env })).toHaveLength(2);
    await eventually(async () => expect(await (await ask()).json()).toMatchObject({ response: "Stephen Chow" }));
  });

  test("stop ends the API, Redis and Neo4j", async () => {
    const { neo4j, redis } = await status();
    expect(await askgraphJson(["stop"], { env })).toEqual([{ stopped: [server?.url, redis.url, neo4j.uri] }]);
    expect(await server?.exited).toBe(0);
    expect(await status()).toMatchObject({ neo4j: null, redis: null, servers: [] });
  });

  test("a process that was given Neo4j's old number is never signalled", async () => {
    const bystander = spawn("cat");
    writeFileSync(join(home, "neo4j/process.json"), JSON.stringify({ pid: bystander.pid, ready: true }));
    expect(await askgraphJson(["stop"], { env })).toEqual([{ stopped: [] }]);
    bystander.stdin.end();
    expect(await once(bystander, "exit")).toEqual([0, null]);
  });

  test("a port that was taken meanwhile is replaced, and the data is still there", async () => {
    const { bolt } = JSON.parse(readFileSync(join(home, "neo4j/ports.json"), "utf8"));
    const squatter = createServer().listen(bolt, "127.0.0.1").unref();
    await once(squatter, "listening");
    expect(await askgraphJson(["sources"], { env })).toHaveLength(2);
    expect(localNeo4jStatus(home)?.uri).not.toContain(`:${bolt}`);
    squatter.close();
    await killNeo4j();
  });
});
