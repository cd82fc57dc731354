import { once } from "node:events";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { askgraph, askgraphJson, jsonLines, startServer, type TestServer } from "../support/command-line.js";
import { eventually } from "../support/eventually.js";
import { wipeDatabase } from "../support/neo4j.js";
import { temporaryFolder } from "../support/temporary-folder.js";
import { BOOKS, FILMS, RAGGED } from "./sample-files.js";

const templates = (intent: string) =>
  JSON.stringify({ train: { [intent]: ["who directed {title}"] }, predicates: { [intent]: "director" } });
const folder = temporaryFolder({ "books.csv": BOOKS, "templates.json": templates("maker") });
const QUESTION = "Who directed Kung Fu Hustle?";
let server: TestServer;

function send(method: string, path: string, body?: string | Uint8Array, headers = {}) {
  return fetch(server.url + path, { method, body, headers });
}
const post = async (path: string, body: string | Uint8Array) => (await send("POST", path, body)).json();
const ask = (text: string) => post("/query", JSON.stringify({ text }));

/** fetch sets Host and Content-Length itself. */
function rawRequest(method: string, path: string, headers: Record<string, string>) {
  const request = httpRequest(server.url + path, { method, headers, agent: false });
  request.flushHeaders();
  return { request, response: once(request, "response").then(([response]) => response as IncomingMessage) };
}

async function expectProblem(reply: Promise<Response>, status: number, detail: RegExp) {
  const response = await reply;
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toMatch(/^application\/problem\+json/);
  expect(await response.json()).toMatchObject({ status, detail: expect.stringMatching(detail) });
}

describe("a local server", () => {
  beforeAll(async () => {
    await wipeDatabase();
    server = await startServer();
    await post("/import?filename=films.csv", FILMS);
  });
  afterAll(() => server.stop());

  test.each(["application/json", "application/x-www-form-urlencoded"])(
    "answers a body labelled %s with Keras-Bert-Kbqa's fields first",
    async (type) => {
      const response = await send("POST", "/query", JSON.stringify({ text: QUESTION }), { "content-type": type });
      const reply = await response.json();
      expect(response.headers.get("content-type")).toBe("application/json; charset=utf-8");
      expect(Object.keys(reply).slice(0, 4)).toEqual(["text", "predicate", "subject", "response"]);
      expect(reply.answers).toMatchObject([{ value: "Stephen Chow", evidence: [{ source: "films.csv", row: 2 }] }]);
    },
  );

  test("answers a batch in order", async () => {
    const texts = ["Who directed Chungking Express?", QUESTION];
    expect(await post("/query/batch", JSON.stringify({ texts }))).toMatchObject({
      replies: [{ response: "Wong Kar-wai" }, { response: "Stephen Chow" }],
    });
  });

  test("takes 2,000 characters whole, and refuses more", async () => {
    const text = "𠮷".repeat(2000);
    expect(await ask(text)).toMatchObject({ text });
    await expectProblem(send("POST", "/query", JSON.stringify({ text: `${text}?` })), 400, /2000 characters/);
  });

  test("an upload reports its bad rows, is exported, and can be removed", async () => {
    const source = encodeURIComponent("山/peaks");
    expect(await post(`/import?filename=peaks.csv.gz&source=${source}`, gzipSync(RAGGED))).toMatchObject({
      name: "山/peaks",
      badRows: [{ file: "peaks.csv.gz", line: 3 }],
    });
    const facts = jsonLines(await (await send("GET", "/export")).text());
    expect(facts).toContainEqual(expect.objectContaining({ subject: "Lhotse", object: 8516 }));
    expect((await send("DELETE", `/sources/${source}`)).status).toBe(200);
    expect(await (await send("GET", "/sources")).json()).toMatchObject({ sources: [{ name: "films.csv" }] });
  });

  test("its own aliases and teaching hold from the next request", async () => {
    await post("/aliases", JSON.stringify({ name: "Kung Fu Hustle", aliases: ["Gongfu"] }));
    await post("/teach", templates("auteur"));
    expect(await ask("who directed Gongfu")).toMatchObject({ predicate: "auteur", response: "Stephen Chow" });
    expect(await post("/eval", `${QUESTION}\tStephen Chow\n`)).toMatchObject({ questions: 1, exact: 1 });
    expect((await send("DELETE", "/teach")).status).toBe(204);
    expect((await ask("who directed Gongfu")).predicate).not.toBe("auteur");
  });

  test("what another process imports, teaches and forgets reaches it", async () => {
    await askgraphJson(["import", join(folder, "books.csv")]);
    await eventually(async () => expect((await ask("Who wrote Middlemarch?")).response).toBe("George Eliot"));
    await askgraphJson(["teach", join(folder, "templates.json")]);
    await eventually(async () => expect((await ask(QUESTION)).predicate).toBe("maker"));
    await askgraphJson(["teach", "--forget"]);
    await eventually(async () => expect((await ask(QUESTION)).predicate).not.toBe("maker"));
  });

  test.each([
    ["POST", "/query", "{", 400, /JSON/],
    ["POST", "/query", "{}", 400, /^text:/],
    ["POST", "/query", '{"text": " "}', 400, /blank/],
    ["POST", "/query", '{"text": "Who?", "limit": 0}', 400, /^limit:/],
    ["POST", "/query", Buffer.from('{"text": "Müller"}', "latin1"), 400, /UTF-8/],
    ["POST", "/query", " ".repeat(2 ** 20 + 1), 413, /too large/],
    ["GET", "/query", undefined, 405, /POST/],
    ["GET", "/absent", undefined, 404, /no route/],
    ["POST", "/import", FILMS, 400, /^filename:/],
    ["POST", "/import?filename=films.pdf", FILMS, 400, /films\.pdf/],
    ["POST", "/import?filename=films.csv&mapping=films.json", FILMS, 400, /not JSON/],
    ["POST", `/import?filename=${encodeURIComponent(join(folder, "books.csv"))}`, "", 400, /empty/],
    ["POST", "/aliases", '{"name": "Nobody", "aliases": ["Nemo"]}', 404, /Nobody/],
    ["DELETE", "/sources/absent", undefined, 404, /absent/],
  ])("bad request %# (%s %s) gets a problem document", (method, path, body, status, detail) =>
    expectProblem(send(method, path, body), status, detail),
  );

  test("refuses an oversized upload before reading it", async () => {
    const { request, response } = rawRequest("POST", "/teach", { "content-length": String(2 ** 30) });
    expect((await response).statusCode).toBe(413);
    request.destroy();
  });

  test("web pages of other origins and host names cannot use it", async () => {
    for (const origin of ["https://elsewhere.example", "http://127.0.0.1:1", "null"]) {
      await expectProblem(send("POST", "/import?filename=books.csv", BOOKS, { origin }), 403, /origin/);
    }
    expect((await send("GET", "/sources", undefined, { origin: server.url })).status).toBe(200);
    const { request, response } = rawRequest("GET", "/export", { host: "localhost.elsewhere.example" });
    request.end();
    expect((await response).statusCode).toBe(403);
  });

  test("status lists it, and a second server cannot take its port", async () => {
    expect(await (await send("GET", "/status")).json()).toMatchObject({ servers: [{ url: server.url }] });
    const second = await askgraph(["serve", "--port", new URL(server.url).port]);
    expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: Cannot listen .*--port/) });
  });

  test("on SIGTERM it answers the request under way, then exits", async () => {
    const { request, response } = rawRequest("POST", "/query", { expect: "100-continue" });
    await once(request, "continue");
    const exited = server.stop();
    await eventually(() => expect(send("GET", "/healthz")).rejects.toThrow());
    request.end(JSON.stringify({ text: QUESTION }));
    expect(await json(await response)).toMatchObject({ response: "Stephen Chow" });
    expect(await exited).toBe(0);
  });
});

describe("a server with a key and the demo", () => {
  const authorization = "Bearer open-sesame";
  beforeAll(async () => {
    await wipeDatabase();
    server = await startServer(["--demo"], { env: { ASKGRAPH_API_KEY: "open-sesame" } });
  });
  afterAll(() => server.stop());

  test("only the probes work without the key", async () => {
    await expectProblem(send("GET", "/export"), 401, /Bearer/);
    await expectProblem(send("POST", "/query", "{}", { authorization: "Bearer open" }), 401, /Bearer/);
    expect((await send("GET", "/healthz")).status).toBe(200);
    expect((await send("GET", "/readyz")).status).toBe(200);
  });

  test("answers every question that it suggests", async () => {
    const response = await send("POST", "/query/batch", JSON.stringify({ texts: server.questions }), { authorization });
    expect(server.questions).not.toEqual([]);
    expect(await response.json()).toMatchObject({
      replies: server.questions.map((text) => ({ text, status: "answered" })),
    });
  });
});
