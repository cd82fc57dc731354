import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { AskgraphError } from "#facts";
import { extensionOf } from "../format-of.js";
import type { BadRow } from "../source.js";
import { decodeText, explainReadFault, streamBytes, type TextFile } from "../text/read-text.js";
import { documentOf, type Block, type Document } from "./document.js";
import { plainDocument } from "./plain-document.js";
import { readCorpus } from "./read-corpus.js";

type Reader = (file: TextFile, onBadRow: (row: BadRow) => void) => AsyncIterable<Document>;

// Each parser is slow to load, so it waits until its format is met.
const readHtml = blockReader(async (file) => (await import("./html-blocks.js")).htmlBlocks(await textOf(file)));
const readMarkdown = blockReader(async (file) =>
  (await import("./markdown-blocks.js")).markdownBlocks(await textOf(file)),
);
const readDocx = blockReader(async (file) =>
  (await import("./docx-blocks.js")).docxBlocks(await bytesOf(file), file.name),
);

const READERS: Readonly<Record<string, Reader>> = {
  ".txt": readPlain,
  ".text": readPlain,
  ".md": readMarkdown,
  ".markdown": readMarkdown,
  ".html": readHtml,
  ".htm": readHtml,
  ".xhtml": readHtml,
  ".pdf": readPdf,
  ".docx": readDocx,
  ".jsonl": readCorpus,
  ".ndjson": readCorpus,
};

/** Each may be followed by `.gz`. */
export const DOCUMENT_EXTENSIONS: readonly string[] = Object.keys(READERS);

/** The format and the id come from the file's name, since its path may be a temporary one. */
export async function* readDocuments(file: TextFile, onBadRow: (row: BadRow) => void): AsyncGenerator<Document> {
  const read = READERS[extensionOf(file.name)];
  if (!read) {
    throw new AskgraphError(
      "bad_input",
      `${file.name} does not have the extension of a known document format. Save it as one of ${DOCUMENT_EXTENSIONS.join(", ")}.`,
    );
  }
  yield* read(file, onBadRow);
}

async function* readPlain(file: TextFile): AsyncGenerator<Document> {
  yield plainDocument(file.name, await textOf(file));
}

async function* readPdf(file: TextFile): AsyncGenerator<Document> {
  const { blocks, pagesWithoutText } = await (
    await import("./pdf/pdf-blocks.js")
  ).pdfBlocks(await bytesOf(file), file.name);
  yield { ...documentOf(file.name, blocks), pagesWithoutText };
}

function blockReader(blocksOf: (file: TextFile) => Promise<Block[]>): Reader {
  return async function* (file) {
    yield documentOf(file.name, await blocksOf(file));
  };
}

async function textOf({ path, name, encoding }: TextFile): Promise<string> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw explainReadFault(error, name);
  });
  const text = decodeText(bytes, name, { encoding });
  if (text.includes("\0") || text.startsWith("%PDF-")) {
    throw new AskgraphError(
      "bad_input",
      `${name} holds binary data, not text. Give it the extension of its real format or, if it is UTF-16 text, add --encoding utf-16le.`,
    );
  }
  return text;
}

function bytesOf(file: TextFile): Promise<Buffer> {
  return buffer(streamBytes(file)).catch((error: unknown) => {
    throw explainReadFault(error, file.name);
  });
}
