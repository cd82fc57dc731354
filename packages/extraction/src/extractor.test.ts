import { copyFileSync, cpSync } from "node:fs";
import { bundleFiles, shippedBundle } from "#models";
import { plainDocument } from "#readers";
import { temporaryFolder } from "../../../test/support/temporary-folder.js";
import { extractFacts, type Extractor, openExtractor, splitSentences } from "./index.js";

let extractor: Extractor;
beforeAll(async () => void (extractor = await openExtractor()));

async function extract(text: string, using = extractor) {
  const [facts] = await extractFacts([splitSentences(plainDocument("", text))], using);
  return {
    ...facts!,
    stated: facts!.triples.map(({ subject, predicate, object }) => `${subject} | ${predicate} | ${object}`),
  };
}

test("it finds who made a film and when", async () => {
  const { stated, triples } = await extract("Chow SingChi's movie Kung Fu Hustle was released in 2004");
  expect(stated).toContain("Chow SingChi | notable work | Kung Fu Hustle");
  expect(triples).toContainEqual(
    expect.objectContaining({ predicate: "publication date", value: { type: "number", value: 2004 } }),
  );
});

test.each([
  ["Ida Marsh was born in Leeds.", "Ida Marsh | place of birth | Leeds"],
  ["Ida Marsh founded Halden Robotics Ltd.", "Halden Robotics Ltd | founded by | Ida Marsh"],
  ["李明出生于杭州。", "李明 | place of birth | 杭州"],
  ["陳志遠畢業於臺灣大學。", "陳志遠 | educated at | 臺灣大學"],
  ["Thomas Reed married Elena Marsh. She was born in\nLeeds.", "Elena Marsh | place of birth | Leeds"],
])("%j states %s", async (text, fact) => {
  expect((await extract(text)).stated).toContain(fact);
});

test.each([
  "Ida Marsh was not born in Leeds.",
  "Was Ida Marsh born in Leeds?",
  "If Ida Marsh had founded Norvik, she would be rich.",
  "Ida Marsh and Tom Reed visited Leeds.",
  "李明不是在杭州出生的。",
])("%j states nothing", async (text) => {
  const { stated, entities } = await extract(text);
  expect(entities.length).toBeGreaterThan(1);
  expect(stated).toEqual([]);
});

test("offsets are into the text as it was given", async () => {
  const text = "😀😀 Ida Marsh was born in Leeds.\r\n\r\n𠮷。李明出生于杭州。";
  const { entities } = await extract(text);
  expect(entities.map(({ start, end }) => text.slice(start, end))).toEqual(entities.map((entity) => entity.text));
  expect(entities.map((entity) => entity.text)).toEqual(expect.arrayContaining(["Ida Marsh", "Leeds", "杭州"]));
});

test("a sentence of any length is read to its end", async () => {
  const { stated } = await extract(
    `${"it rained and the wind blew, ".repeat(150)}${"x".repeat(3000)}; Ida Marsh was born in Leeds.`,
  );
  expect(stated).toContain("Ida Marsh | place of birth | Leeds");
});

test("text with nothing to read gives nothing", async () => {
  expect(await extractor.read(["", "\u200b", "\ud800"])).toEqual(Array(3).fill({ mentions: [], relations: [] }));
});

test("a result does not depend on the other sentences in its batch", async () => {
  const sentences = [3, 1, 6, 2, 9].map(
    (times) => `Ida Marsh${", the painter".repeat(times)}, was born in Leeds in 1970.`,
  );
  const alone = [];
  for (const sentence of sentences) alone.push(...(await extractor.read([sentence])));
  expect(await extractor.read(sentences)).toEqual(alone);
});

describe("the floating-point graph, which CUDA runs", () => {
  const folder = temporaryFolder();

  test("gives the same facts", async () => {
    cpSync(shippedBundle("extractor"), folder, { recursive: true });
    copyFileSync(bundleFiles(folder).floatGraph, bundleFiles(folder).graph);
    const text = "Ida Marsh was born in Leeds. 李明出生于杭州。";
    const { stated } = await extract(text, await openExtractor(folder));
    expect(stated).toHaveLength(2);
    expect(stated).toEqual((await extract(text)).stated);
  });
});
