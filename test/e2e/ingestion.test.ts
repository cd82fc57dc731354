import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { docxOf, pdfOf } from "../../packages/readers/fixtures/documents.js";
import { askgraph, askgraphJson, jsonLines, startServer } from "../support/command-line.js";
import { eventually } from "../support/eventually.js";
import { wipeDatabase } from "../support/neo4j.js";
import { temporaryFolder } from "../support/temporary-folder.js";

const DIRECTED = "Night Ferry is a 2010 film directed by Elena Marsh.";
const BORN = "Elena Marsh was born in Leeds.";
const folder = temporaryFolder({
  "docs/film.md": `# Reviews\n\n${DIRECTED}\n`,
  "docs/people.pdf": pdfOf([["This page is about nothing at all."], [BORN], []]),
  "docs/li.docx": docxOf(["李明出生于杭州。"]),
  "docs/scan.pdf": pdfOf([[]]),
  "corpus.jsonl": `${JSON.stringify({ id: "a", text: BORN })}\nnot json\n${JSON.stringify({ id: "b", text: "It rained." })}\n`,
  "movies.csv": "title,directed_by\nHarbour Lights,Elena Marsh\nCold Summer,Tom Reed\n",
  "questions.txt": "Who directed Night Ferry?\nWho directed Nothing At All?\n",
});
const here = { cwd: folder };
const ask = async (question: string) => (await askgraphJson(["ask", question]))[0];
const exported = async () => (await askgraph(["export"])).stdout;

test("extract prints a line a document, and a bad line fails alone", async () => {
  const { code, stdout, stderr } = await askgraph(["extract", "corpus.jsonl", "--json"], here);
  expect(jsonLines(stdout)).toMatchObject([
    {
      id: "a",
      entities: [
        { text: "Elena Marsh", type: "PER", start: 0, end: 11 },
        { text: "Leeds", type: "LOC" },
      ],
      triples: [
        {
          subject: "Elena Marsh",
          predicate: "place of birth",
          object: "Leeds",
          confidence: expect.any(Number),
          sentence: BORN,
        },
      ],
    },
    { id: "b", triples: [] },
  ]);
  expect({ code, stderr }).toMatchObject({ code: 1, stderr: expect.stringContaining("corpus.jsonl:2: skipped") });
});

describe("a folder of documents", () => {
  let alone: string;
  beforeAll(wipeDatabase);

  test("is ingested, though a scan in it fails", async () => {
    const { code, stdout } = await askgraph(["ingest", "docs", "--json"], here);
    expect(code).toBe(1);
    expect(jsonLines(stdout)).toMatchObject([
      {
        documents: 3,
        sentences: 5,
        pagesWithoutText: 1,
        failures: [{ item: join("docs", "scan.pdf"), cause: expect.stringMatching(/scan/i) }],
      },
    ]);
    alone = await exported();
  });

  test("answers a question from two documents, with both sentences", async () => {
    expect((await ask("Where was the director of Night Ferry born?")).answers).toMatchObject([
      {
        value: "Leeds",
        evidence: [
          { source: join(folder, "docs/film.md"), sentence: DIRECTED },
          { sentence: BORN, page: 2, model: expect.any(String) },
        ],
      },
    ]);
    expect((await ask("李明的出生地是哪里")).response).toBe("杭州");
  });

  test("joins a table that is imported later", async () => {
    await askgraphJson(["import", "movies.csv"], here);
    expect((await ask("Where was the director of Harbour Lights born?")).answers).toMatchObject([
      { value: "Leeds", evidence: [{ row: 2 }, { page: 2 }] },
    ]);
    expect((await ask("Which movies did Elena Marsh direct?")).response).toBe("Harbour Lights, Night Ferry");
  });

  test("can be kept apart from it", async () => {
    const predicates = async () =>
      jsonLines(await exported())
        .filter(({ subject, object }) => subject === "Night Ferry" && object === "Elena Marsh")
        .map(({ predicate }) => predicate);
    await askgraphJson(["align", "director", "--none"]);
    expect(await predicates()).toContain("director");
    await askgraphJson(["align", "director", "--reset"]);
    expect(await predicates()).toContain("directed_by");
    expect((await askgraph(["align", "director", "boss"])).stderr).toMatch(
      /No imported predicate is called "boss".*directed_by/,
    );
  });

  test("answers a file of questions as a job", async () => {
    const [{ id }] = await askgraphJson(["ask", "--file", "questions.txt", "--detach"], here);
    expect(await askgraphJson(["jobs", "wait", id])).toMatchObject([
      { status: "done", result: { questions: 2, answered: 1 } },
    ]);
    expect(await askgraphJson(["jobs", "fetch", id])).toMatchObject([{ response: "Elena Marsh" }, { answers: [] }]);
  });

  test("is as it was once the table is removed", async () => {
    await askgraphJson(["sources", "remove", "movies.csv"], here);
    expect(await exported()).toBe(alone);
  });

  test("keeps a file's facts when its new version is broken", async () => {
    writeFileSync(join(folder, "docs/people.pdf"), "broken");
    const { stdout } = await askgraph(["ingest", "docs", "--json"], here);
    expect(jsonLines(stdout)[0].sources).toMatchObject([{ outcome: "unchanged" }, { outcome: "unchanged" }]);
    expect(await exported()).toBe(alone);
  });
});

test("a server extracts, ingests and runs jobs", async () => {
  await wipeDatabase();
  const server = await startServer();
  const send = (method: string, path: string, body?: string | Uint8Array) => fetch(server.url + path, { method, body });
  const json = async (...request: Parameters<typeof send>) => (await send(...request)).json();
  try {
    expect(await json("POST", "/extract", BORN)).toMatchObject({ documents: [{ triples: [{ object: "Leeds" }] }] });
    expect((await json("GET", "/extract/schema")).types).toContain("ORG");
    expect(await json("POST", "/ingest?filename=people.pdf", pdfOf([[BORN]]))).toMatchObject({
      facts: 1,
      sources: [{ name: "people.pdf" }],
    });
    expect(await json("POST", "/ingest?filename=scan.pdf", pdfOf([[]]))).toMatchObject({
      status: 400,
      detail: expect.stringContaining("scan.pdf"),
    });

    const accepted = await send(
      "POST",
      "/jobs/import?filename=movies.csv",
      "title,director\nHarbour Lights,Elena Marsh\nCold Summer,Tom Reed\n",
    );
    expect(accepted.status).toBe(202);
    await eventually(async () =>
      expect(await json("GET", accepted.headers.get("location")!)).toMatchObject({ status: "done" }),
    );
    const { id } = await json("POST", "/jobs/questions", "Where was the director of Harbour Lights born?");
    await eventually(async () => expect(await json("GET", `/jobs/${id}`)).toMatchObject({ files: ["replies.jsonl"] }));
    expect(await json("GET", `/jobs/${id}/files/replies.jsonl`)).toMatchObject({ response: "Leeds" });

    expect((await json("PUT", "/alignment/director", '{"imported": []}')).predicates).toEqual([]);
    expect((await json("GET", "/jobs")).jobs).toHaveLength(4);
    expect((await send("POST", `/jobs/${id}/cancel`)).status).toBe(400);
    expect((await send("GET", "/jobs/..%2Fx")).status).toBe(404);
  } finally {
    await server.stop();
  }
});
