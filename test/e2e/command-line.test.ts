import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { askgraph, askgraphJson, jsonLines, spawnAskgraph } from "../support/command-line.js";
import { runCypher, wipeDatabase } from "../support/neo4j.js";
import { temporaryFolder } from "../support/temporary-folder.js";
import { BOOKS, FILMS, RAGGED } from "./sample-files.js";

const cwd = temporaryFolder({
  "shelf/films.csv": FILMS,
  "shelf/books.csv": BOOKS,
  "peaks.csv": RAGGED,
  "cafes.csv": Buffer.from("name,seats\nCafé Müller,40\n", "latin1"),
  "cafes.mapping.json": JSON.stringify({ type: "Venue", columns: { seats: "string" } }),
  "questions.tsv": "Who directed Kung Fu Hustle?\tStephen Chow\nWho directed Chungking Express?\tAng Lee\n",
  "rows.json": JSON.stringify([["功夫的导演是谁", "导演", "B-title I-title O O O O O"]]),
});
const films = join(cwd, "shelf/films.csv");
const books = join(cwd, "shelf/books.csv");
const run = (...args: string[]) => askgraph(args, { cwd });
const json = (...args: string[]) => askgraphJson(args, { cwd });
const sourceNames = async () => (await json("sources")).map(({ name }) => name);

describe("loading", () => {
  beforeEach(wipeDatabase);

  test("a folder is one source a file, and removing one leaves what the other alone makes", async () => {
    const imported = await run("import", "shelf");
    expect(imported).toMatchObject({ code: 0, stdout: expect.stringContaining(`Added ${films}`) });
    expect(imported.stdout).toMatch(/year +number/);
    expect(await sourceNames()).toEqual([books, films]);

    expect(await json("sources", "remove", "shelf/books.csv")).toMatchObject([{ name: books }]);
    const left = await json("export");
    await wipeDatabase();
    await json("import", films);
    expect(await json("export")).toEqual(left);
    expect(await json("import", films)).toMatchObject([{ outcome: "unchanged" }]);
  });

  test("an export imports as the same facts", async () => {
    await json("import", "shelf");
    const { stdout } = await run("export");
    writeFileSync(join(cwd, "backup.jsonl"), stdout);
    await wipeDatabase();
    await json("import", "backup.jsonl");
    expect(stdout).toContain("Middlemarch");
    expect((await run("export")).stdout.split("\n").sort()).toEqual(stdout.split("\n").sort());
  });

  test("--source makes several files one source, whose evidence still names the file", async () => {
    expect(await json("import", "shelf", "--source", "shelf")).toMatchObject([{ name: "shelf", outcome: "added" }]);
    expect(await json("export")).toContainEqual(
      expect.objectContaining({ object: 880, sources: [{ source: "shelf", sheet: "shelf/books.csv", row: 2 }] }),
    );
  });

  test("a bad file does not stop the others, and fails the command", async () => {
    const { code, stdout, stderr } = await run("import", "absent.csv", "cafes.csv", films, "--json");
    expect(code).toBe(1);
    expect(jsonLines(stdout).map(({ outcome }) => outcome)).toEqual(["failed", "failed", "added"]);
    expect(stderr).toMatch(/^error: .*absent\.csv/m);
    expect(stderr).toMatch(/^error: cafes\.csv .*--encoding/m);
  });

  test("a bad row is named, the rest are loaded, and the command fails", async () => {
    const { code, stdout, stderr } = await run("import", "peaks.csv", "--json");
    expect(code).toBe(1);
    expect(stderr).toMatch(/^peaks\.csv:3: skipped/m);
    expect(jsonLines(stdout)).toMatchObject([{ entities: 2, skipped: 1, badRows: [{ line: 3 }] }]);
  });

  test("--encoding and --mapping overrule what would be worked out", async () => {
    await json("import", "cafes.csv", "--encoding", "windows-1252", "--mapping", "cafes.mapping.json");
    expect(await runCypher("MATCH (venue:Venue) RETURN venue.name AS name, venue.seats AS seats")).toEqual([
      { name: "Café Müller", seats: "40" },
    ]);
  });
});

describe("on a loaded graph", () => {
  beforeAll(async () => {
    await wipeDatabase();
    await json("import", films);
  });

  test("ask shows the answer, the entity and the evidence", async () => {
    const { code, stdout } = await run("ask", "Who directed Shaolin Soccer?");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Stephen Chow\n +about +Shaolin Soccer[^]*evidence .*films\.csv, row 3/);
  });

  test("ask --file answers in order, and a declined question is no failure", async () => {
    const input = "Who directed Chungking Express?\r\n\r\nWho directed Zyxwv Qqq?\r\n";
    expect(await askgraphJson(["ask", "--file", "-"], { input })).toMatchObject([
      { text: "Who directed Chungking Express?", response: "Wong Kar-wai" },
      { status: "unknown_entity" },
    ]);
  });

  test("an alias is understood, and is a source that can be removed", async () => {
    const [{ name }] = await json("alias", "kung fu hustle", "Gongfu");
    expect(await json("ask", "Who directed Gongfu?")).toMatchObject([{ response: "Stephen Chow" }]);
    await json("sources", "remove", name);
    expect(await sourceNames()).toEqual([films]);
  });

  test("eval scores answers and lists the misses", async () => {
    expect(await json("eval", "questions.tsv")).toMatchObject([{ questions: 2, exact: 0.5, misses: [{ line: 2 }] }]);
  });

  test("eval scores labelled rows without a database", async () => {
    const env = { ASKGRAPH_HOME: join(cwd, "unused"), PATH: "", JAVA_HOME: "" };
    expect(await askgraphJson(["eval", "rows.json"], { cwd, env })).toMatchObject([{ rows: 1 }]);
  });

  test.each(["export", "sources"])("%s ends quietly when its reader has gone", async (command) => {
    const child = spawnAskgraph([command]);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
  });

  test.each([
    [["ask"], /either a question/],
    [["ask", "Who?", "--limit", "0"], /whole number/],
    [["ask", "--file", "absent.txt"], /absent\.txt/],
    [["teach"], /either a file/],
    [["alias", "Nobody", "Nemo"], /No entity is named "Nobody"/],
    [["sources", "remove", "absent"], /absent/],
    [["serve", "--port", "70000"], /from 0 to 65535/],
    [["serve", "--host", "0.0.0.0"], /ASKGRAPH_API_KEY/],
  ])("%j fails in one line", async (args, message) => {
    const { code, stdout, stderr } = await run(...args);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toMatch(/^error: .+\n$/);
    expect(stderr).toMatch(message);
  });
});
