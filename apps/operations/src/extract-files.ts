import { type DocumentFacts, extractFacts, type Extractor } from "#extraction";
import type { ImportFile } from "./import-files.js";
import { type ReadingOptions, readSentences, type SplitDocument } from "./read-sentences.js";

export interface ExtractedDocument extends DocumentFacts {
  readonly id: string | number;
  readonly pagesWithoutText?: number | undefined;
}

/** Enough for batches of like length, and few enough for results to flow. */
const SENTENCES_AT_ONCE = 256;

export async function* extractFiles(
  files: readonly ImportFile[],
  extractor: Extractor,
  options: ReadingOptions,
): AsyncGenerator<ExtractedDocument> {
  let documents: SplitDocument[] = [];
  let sentences = 0;
  async function flush(): Promise<ExtractedDocument[]> {
    const facts = await extractFacts(
      documents.map((own) => own.sentences),
      extractor,
    );
    const extracted = facts.map((own, index) => ({
      id: documents[index]?.id ?? "",
      ...own,
      pagesWithoutText: documents[index]?.pagesWithoutText,
    }));
    [documents, sentences] = [[], 0];
    return extracted;
  }
  for await (const document of readSentences(files, options)) {
    documents.push(document);
    sentences += document.sentences.length;
    if (sentences >= SENTENCES_AT_ONCE) yield* await flush();
  }
  yield* await flush();
}
