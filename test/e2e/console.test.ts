import { execSync } from "node:child_process";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import { pdfOf } from "../../packages/readers/fixtures/documents.js";
import { startServer, type TestServer } from "../support/command-line.js";
import { wipeDatabase } from "../support/neo4j.js";
import { temporaryFolder } from "../support/temporary-folder.js";
import { FILMS } from "./sample-files.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const folder = temporaryFolder({
  "films.csv": `${FILMS}功夫熊猫,2008,${MARKUP}\n`,
  "remakes.csv": "id,title,year\n1,Solaris,1972\n2,Solaris,2002\n",
  "directors.pdf": pdfOf([["Stephen Chow was born in Hong Kong on 22 June 1962."]]),
  "scan.pdf": pdfOf([[]]),
});
let server: TestServer;
let browser: Browser;
let page: Page;
const faults: string[] = [];

const see = (text: string | RegExp) => page.getByText(text).first().waitFor();
const go = (name: string) => page.getByRole("link", { name, exact: true }).click();
const field = () => page.getByRole("combobox");
async function ask(text: string) {
  await field().fill(text);
  await field().press("Enter");
}
/** With SCREENSHOTS set to a folder, the pages are saved there to be looked at. */
const shoot = async (name: string) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

beforeAll(async () => {
  await wipeDatabase();
  server = await startServer([], { env: { ASKGRAPH_API_KEY: "sesame" } });
  browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--disable-quic"],
  });
  page = await browser.newPage({ viewport: { width: 860, height: 620 } });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "request",
    (request) => /^http/.test(request.url()) && !request.url().startsWith(server.url) && faults.push(request.url()),
  );
  page.on("dialog", (dialog) => (dialog.type() === "confirm" ? dialog.accept() : faults.push(dialog.message())));
});
afterEach(() => expect(faults).toEqual([]));
afterAll(async () => {
  await browser?.close();
  await server.stop();
});

test("it asks for the key, and then points a newcomer to their data", async () => {
  await page.goto(server.url);
  for (const [key, outcome] of [
    ["wrong", "That key was refused."],
    ["sesame", "Add a spreadsheet or a document"],
  ] as const) {
    await page.getByLabel("ASKGRAPH_API_KEY").fill(key);
    await page.keyboard.press("Enter");
    await see(outcome);
  }
});

test("files are loaded, and one that fails says why", async () => {
  await go("Data");
  await page
    .locator("input[type=file]")
    .setInputFiles(["films.csv", "remakes.csv", "directors.pdf", "scan.pdf"].map((name) => join(folder, name)));
  await see("probably a scan");
  for (const name of ["films.csv", "remakes.csv", "directors.pdf"])
    await page.getByRole("button", { name: `Remove ${name}` }).waitFor();
  await shoot("data");
});

test("a name is completed by keyboard, and the answer shows its path, evidence and Cypher", async () => {
  await go("Ask");
  await field().fill("Where was the director of kung f");
  await page.getByRole("option", { name: "Kung Fu Hustle" }).waitFor();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.keyboard.type(" born?");
  await page.keyboard.press("Enter");
  await see("directors.pdf · page 1");
  expect(await page.locator(".path .node").allTextContents()).toEqual(["Kung Fu Hustle", "…", "Hong Kong"]);
  expect(await page.locator("mark").allTextContents()).toEqual(["Hong Kong"]);
  await see(/^What is the/);
  await shoot("console");
  await page.getByText("Cypher").click();
  expect(await page.getByRole("link", { name: "Open in Neo4j Browser" }).getAttribute("href")).toContain(
    "cmd=edit&arg=MATCH",
  );
});

test("an example can be asked, and a reading chosen", async () => {
  await page
    .getByRole("button", { name: /^What is the year of/ })
    .first()
    .click();
  await page.locator(".response", { hasText: /^\d{4}$/ }).waitFor();
  await ask("When was Solaris released?");
  await page.getByRole("button", { name: /: 1972$/ }).click();
  expect(await page.locator(".response").textContent()).toBe("1972");
});

test("a wrong reading can be corrected", async () => {
  await ask("What is the zorp of Shaolin Soccer?");
  await page.getByText("Correct it").click();
  await page.getByLabel("The right answer").fill("2001");
  await page.keyboard.press("Enter");
  await see("Learnt.");
  expect(await page.locator(".response").textContent()).toBe("2001");
});

test("Chinese and markup stay text, on a narrow screen", async () => {
  await page.setViewportSize({ width: 340, height: 640 });
  await ask("功夫熊猫的导演是谁");
  await page.locator(".response", { hasText: MARKUP }).waitFor();
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(340);
  await shoot("narrow");
});

test("the schema follows the removal of a source", async () => {
  await go("Data");
  await page.getByRole("button", { name: "Remove remakes.csv" }).click();
  await page.getByRole("button", { name: "Remove remakes.csv" }).waitFor({ state: "detached" });
  await go("Schema");
  await see("PLACE_OF_BIRTH");
  expect(await page.getByText("Solaris").count()).toBe(0);
  await shoot("schema");
});

test("the API's page lists the routes, and the console says when the server is gone", async () => {
  await go("API");
  await see("Answer a question");
  await page.goto(server.url);
  await see(/^What is the/);
  await server.stop();
  await ask("Who directed Shaolin Soccer?");
  await see("The server cannot be reached");
});
