import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { packagePath } from "#facts";
import { askgraphJson, startServer } from "../support/command-line.js";
import { runCypher, wipeDatabase } from "../support/neo4j.js";
import { temporaryFolder } from "../support/temporary-folder.js";
import { FILMS } from "./sample-files.js";

const AWKWARD = 'Say "Hi" \\u0022 $name \\ `x`';
const folder = temporaryFolder({
  "films.csv": `${FILMS}"${AWKWARD.replaceAll('"', '""')}",1999,Ann Kerr\n`,
  "people.txt": "Elena Marsh was born in Leeds.",
});

function codeBlocks(page: string, language: string): string[] {
  const text = readFileSync(packagePath("docs", page), "utf8");
  return Array.from(text.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs")), ([, code]) => code!);
}

beforeAll(wipeDatabase);

test("the library's example runs, and it ingests", async () => {
  const [example = ""] = codeBlocks("integrating.md", "js");
  const ingest = `console.log((await base.ingest([${JSON.stringify(join(folder, "people.txt"))}])).facts);`;
  const code = example
    .replace('"films.csv"', JSON.stringify(join(folder, "films.csv")))
    .replace("await base.close", `${ingest}$&`);
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", code], {
    cwd: packagePath("."),
    env: process.env,
  });
  expect(stdout).toBe("Stephen Chow 2\n1\n");
});

test("an answer's Cypher runs as pasted, whatever is in the name", async () => {
  const [{ standaloneCypher }] = await askgraphJson(["ask", `Who directed ${AWKWARD}?`]);
  expect(await runCypher(standaloneCypher)).toMatchObject([{ total: 1, answers: [{ value: "Ann Kerr" }] }]);
});

test("each query on the page about Neo4j Browser finds something", async () => {
  const results = await Promise.all(codeBlocks("browser.md", "cypher").map((query) => runCypher(query)));
  expect(results.map(({ length }) => length)).toEqual([1, 2, 1, 2]);
  expect(results[2]).toMatchObject([
    { object: "Leeds", confidence: expect.any(Number), sentence: "Elena Marsh was born in Leeds." },
  ]);
});

test("an MCP client can ask, describe and see the schema", async () => {
  const client = new Client({ name: "test", version: "1" });
  const args = [packagePath("dist/apps/cli/src/main.js"), "mcp"];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: { ASKGRAPH_HOME: process.env.ASKGRAPH_HOME! } }),
  );
  const call = async (name: string, input = {}) =>
    JSON.parse((await client.callTool({ name, arguments: input })).content[0].text);
  try {
    expect((await client.listTools()).tools.map(({ name, annotations }) => [name, annotations?.readOnlyHint])).toEqual([
      ["ask", true],
      ["describe_entity", true],
      ["schema", true],
    ]);
    expect(await call("ask", { question: "Who directed Shaolin Soccer?" })).toMatchObject({
      answers: [{ value: "Stephen Chow", evidence: [{ row: 3 }] }],
    });
    expect(await call("describe_entity", { name: "stephen chow" })).toMatchObject({
      entities: [{ facts: [{ predicate: "^DIRECTOR", total: 2 }] }],
    });
    expect((await call("schema")).types[0]).toMatchObject({
      label: "Film",
      entities: 5,
      predicates: expect.arrayContaining([{ name: "year", kind: "property", to: ["number"], entities: 5 }]),
    });
    expect(await client.callTool({ name: "describe_entity", arguments: { name: "Stephen Chau" } })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("Stephen Chow") }],
    });
  } finally {
    await client.close();
  }
});

test("a server describes its routes, counts, logs, and keeps the queues behind its key", async () => {
  const server = await startServer([], { env: { ASKGRAPH_API_KEY: "sesame", ASKGRAPH_LOG: "requests" } });
  const get = (path: string, authorization = "Bearer sesame") =>
    fetch(server.url + path, { headers: { authorization, "x-request-id": "trace-1" } });
  try {
    const { paths } = await (await get("/openapi.json", "")).json();
    expect(paths["/query"].post.requestBody.content["application/json"].schema.required).toEqual(["text"]);
    const page = readFileSync(packagePath("docs/api.md"), "utf8");
    expect(
      Object.keys(paths).filter((path) => !page.includes(path.replace("{id}", "ID").replace(/\{\w+\}/, "NAME"))),
    ).toEqual([]);

    await fetch(`${server.url}/query`, {
      method: "POST",
      headers: { authorization: "Bearer sesame" },
      body: '{"text": "Who directed Shaolin Soccer?"}',
    });
    expect(await (await get("/metrics")).text()).toContain('askgraph_questions_total{status="answered"} 1');
    expect((await get("/entities?name=Leeds")).headers.get("x-request-id")).toBe("trace-1");

    const basic = `Basic ${btoa("anyone:sesame")}`;
    expect((await (await get("/queues/api/queues", basic)).json()).queues).toMatchObject([
      { name: "tasks" },
      { name: "inference" },
    ]);
    for (const [path, key] of [
      ["/queues", ""],
      ["/queues/api/queues", `Basic ${btoa("a:b")}`],
      ["/metrics", ""],
      ["/sources", basic],
    ] as const) {
      expect((await get(path, key)).status).toBe(401);
    }
  } finally {
    await server.stop();
  }
  const log = await server.stderr;
  expect(log).toContain('"req":{"id":"trace-1","method":"GET","path":"/entities"}');
  expect(log).not.toMatch(/sesame|Leeds|Shaolin/);
});
