import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { docxOf, pdfOf } from "../../fixtures/documents.js";
import type { BadRow } from "../source.js";
import type { Document } from "./document.js";
import { readDocuments } from "./read-documents.js";

async function read(name: string, content: string | Uint8Array, encoding?: string) {
  const folder = await mkdtemp(join(tmpdir(), "askgraph-"));
  try {
    const path = join(folder, "upload");
    await writeFile(path, content);
    const documents: Document[] = [];
    const badRows: BadRow[] = [];
    for await (const document of readDocuments({ path, name, encoding }, (row) => badRows.push(row)))
      documents.push(document);
    return { documents, badRows };
  } finally {
    await rm(folder, { recursive: true });
  }
}

test.each([
  ["a.TXT", "Staff\n\n张三 & Ann met."],
  ["a.md", "# Staff\n张三 & *Ann* met."],
  ["a.html", "<h1>Staff</h1>张三 &amp; Ann met."],
  ["a.pdf", pdfOf([["Staff", "张三 & Ann met."]])],
  ["a.docx", docxOf(["Staff", "", "张三 & Ann met."])],
])("reads %s, gzipped or not", async (name, content) => {
  const passages = [
    { text: "Staff", start: 0 },
    { text: "张三 & Ann met.", start: 7 },
  ];
  const text = "Staff\n\n张三 & Ann met.";
  expect((await read(name, content)).documents).toMatchObject([{ id: name, text, passages }]);
  expect((await read(`${name}.gz`, gzipSync(content))).documents).toMatchObject([{ text, passages }]);
});

test("reads the line breaks and tables of a Word document", async () => {
  const { documents } = await read("a.docx", docxOf(["Ann lives in\nRome.\nBob left.", ["Bob", "Paris"]]));
  expect(documents[0]?.passages.map(({ text }) => text)).toEqual(["Ann lives in Rome.", "Bob left.", "Bob; Paris"]);
});

test("reads the encoding that is named", async () => {
  expect((await read("a.txt", Buffer.from("d5c5c8fd", "hex"), "gbk")).documents[0]?.text).toBe("张三");
});

test("gives one empty document for an empty file", async () => {
  expect((await read("a.txt", "")).documents).toEqual([{ id: "a.txt", text: "", passages: [] }]);
});

test("reads a corpus past its bad lines", async () => {
  const lines = ['{"id":"a","text":" A "}', "{", "", '{"id":12345678901234567890,"text":"B"}', '{"id":0}', "[]"];
  const { documents, badRows } = await read("a.jsonl", [...lines, '{"text":"C"}', '{"id":0,"text":""}'].join("\n"));
  expect(documents.map(({ id, row, text }) => [id, row, text])).toEqual([
    ["a", 1, " A "],
    ["12345678901234567890", 4, "B"],
    [7, 7, "C"],
    [0, 8, ""],
  ]);
  expect(badRows).toEqual([
    { file: "a.jsonl", line: 2, cause: expect.stringContaining("not valid JSON") },
    { file: "a.jsonl", line: 5, cause: 'it has no "text" that is a string' },
    { file: "a.jsonl", line: 6, cause: expect.stringContaining("not an object") },
  ]);
});

test.each([
  ["scan.pdf", "has no text layer", pdfOf([[], []])],
  ["locked.pdf", "is protected by a password", pdfOf([["A"]], { locked: true })],
  ["cut.pdf", "is damaged", pdfOf([["A"]]).subarray(0, 60)],
  ["empty.pdf", "is damaged", ""],
  ["locked.docx", "is protected by a password", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["cut.docx", "is damaged", docxOf(["A"]).subarray(0, 60)],
  ["zeros.txt", "holds binary data", Buffer.from([1, 0, 2])],
  ["photo.txt", "is not UTF-8 text", Buffer.from([0xff, 0xd8, 0xff])],
  ["plain.pdf.gz", "cannot be read", "A"],
  ["a.rtf", "does not have the extension", "A"],
])("refuses %s, which %s", async (name, cause, content) => {
  await expect(read(name, content)).rejects.toMatchObject({
    code: "bad_input",
    message: expect.stringContaining(`${name} ${cause}`),
  });
});
