import { type Sentence, splitSentences } from "#extraction";
import { AskgraphError } from "#facts";
import type { Failure } from "#jobs";
import { readDocuments, type TextOptions } from "#readers";
import type { ImportFile } from "./import-files.js";

export interface SplitDocument {
  /** The position of its file. */
  readonly file: number;
  readonly id: string | number;
  /** Its line, in a corpus. */
  readonly row?: number | undefined;
  readonly pagesWithoutText?: number | undefined;
  readonly sentences: readonly Sentence[];
}

export interface ReadingOptions extends TextOptions {
  /** With `file`, all of that file has failed, though some of its documents may have been given already. */
  readonly onFailure: (failure: Failure, file?: number) => void;
}

/** The documents of each file in turn. A bad file or line fails alone. */
export async function* readSentences(
  files: readonly ImportFile[],
  { encoding, onFailure }: ReadingOptions,
): AsyncGenerator<SplitDocument> {
  for (const [file, { path, name }] of files.entries()) {
    let [good, bad] = [0, 0];
    const documents = readDocuments(
      { path, name, encoding },
      ({ line, cause }) => (bad++, onFailure({ item: name, line, cause })),
    );
    try {
      for await (const document of documents) {
        good++;
        const { id, row, pagesWithoutText } = document;
        yield { file, id, row, pagesWithoutText, sentences: splitSentences(document) };
      }
      if (bad > 0 && good === 0) throw new AskgraphError("bad_input", `${name} has no line that is a document.`);
    } catch (error) {
      onFailure(
        {
          item: name,
          cause: error instanceof AskgraphError ? error.message : `${name} cannot be read: ${String(error)}`,
        },
        file,
      );
    }
  }
}
