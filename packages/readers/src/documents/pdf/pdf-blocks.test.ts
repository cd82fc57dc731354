import { pdfOf } from "../../../fixtures/documents.js";
import { pdfBlocks } from "./pdf-blocks.js";

async function read(...pages: Parameters<typeof pdfOf>[0]): Promise<string[]> {
  return (await pdfBlocks(pdfOf(pages), "a.pdf")).blocks.map(({ page, text }) => `${page}: ${text}`);
}

test("rejoins lines into paragraphs, and the words that they break", async () => {
  expect(
    await read([
      { text: "History", size: 16 },
      "The well-known com-",
      "pany was run by Jean-",
      "Paul, a well-",
      "known man.",
      "",
      "It closed.",
    ]),
  ).toEqual(["1: History", "1: The well-known company was run by Jean-Paul, a well-known man.", "1: It closed."]);
});

test("joins Chinese lines with no space, also over a page break", async () => {
  expect(await read(["华为技术有限公司由任正", "非创立，总部位于广东深"], ["圳。腾讯也在深圳。"])).toEqual([
    "1: 华为技术有限公司由任正非创立，总部位于广东深圳。",
    "2: 腾讯也在深圳。",
  ]);
});

test("keeps a sentence whole past headers, footnotes and page numbers", async () => {
  const page = (number: number) => [
    { text: "Annual Report 2020", y: 820 },
    { text: `Acme, page ${number}`, y: 30 },
  ];
  expect(
    await read(
      [...page(1), "The company was founded by", { text: "See the archive.", size: 8, y: 60 }],
      [...page(2), "Dr. Ann Lee in 1990. Bob joined", "later."],
      [],
      ["Carol left.", "- 4 -"],
    ),
  ).toEqual([
    "1: The company was founded by Dr. Ann Lee in 1990.",
    "1: See the archive.",
    "2: Bob joined later.",
    "4: Carol left.",
  ]);
});

test("keeps the order of sections whose headings open pages", async () => {
  const heading = (text: string) => ({ text, size: 16 });
  expect(await read([heading("Ann"), "She founded Acme."], [heading("Bob"), "He left."])).toEqual([
    "1: Ann",
    "1: She founded Acme.",
    "2: Bob",
    "2: He left.",
  ]);
});

test("does not take like sentences for headers", async () => {
  expect(await read(["Ann was born in 1990.", "She left."], ["Ann was born in 1991.", "She left."])).toHaveLength(4);
});

test("parts cells, and leaves out the marks of notes", async () => {
  expect(
    await read([
      { text: "Bob", y: 700 },
      { text: "Rome", x: 200, y: 700 },
      { text: "Born in 1990", y: 686 },
      { text: "1", size: 7, x: 113, y: 690 },
    ]),
  ).toEqual(["1: Bob; Rome", "1: Born in 1990"]);
});
