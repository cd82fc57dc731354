import { assembleFacts, type DocumentFacts, type ExtractorManifest, type Reading } from "#extraction";
import type { JobFolder } from "#jobs";
import type { SplitDocument } from "../../../operations/src/read-sentences.js";

/** Some or all of a document's sentences. */
export interface Part extends SplitDocument {
  /** The document ends here. */
  readonly last: boolean;
}

export interface BatchOutput {
  readonly model: Pick<ExtractorManifest, "id" | "relations" | "thresholds">;
  readonly readings: readonly Reading[];
}

export interface ReadDocument extends Omit<SplitDocument, "sentences"> {
  readonly model: string;
  readonly facts: DocumentFacts;
}

/** Seconds of work for a CPU, and about one full batch for a GPU. */
const SENTENCES_A_BATCH = 512;

/** Cuts documents into batches, each of which is stored as `batch-N`, and gives their number. */
export async function writeBatches(work: JobFolder, documents: AsyncIterable<SplitDocument>): Promise<number> {
  let [batches, size, parts] = [0, 0, [] as Part[]];
  async function flush(): Promise<void> {
    await work.write(`batch-${batches++}`, parts);
    [size, parts] = [0, []];
  }
  for await (const document of documents) {
    for (let from = 0, last = false; !last;) {
      const sentences = document.sentences.slice(from, from + SENTENCES_A_BATCH - size);
      from += sentences.length;
      last = from === document.sentences.length;
      parts.push({ ...document, sentences, last });
      size += Math.max(1, sentences.length);
      if (size >= SENTENCES_A_BATCH) await flush();
    }
  }
  if (parts.length > 0) await flush();
  return batches;
}

/** Puts each document together again from the batches and their `output-N`, so names resolve across the cuts. */
export async function* readDocumentFacts(work: JobFolder, batches: number): AsyncGenerator<ReadDocument> {
  let open: { part: Part; readings: Reading[] }[] = [];
  for (let batch = 0; batch < batches; batch++) {
    const [parts, output] = await Promise.all([
      work.read<Part[]>(`batch-${batch}`),
      work.read<BatchOutput>(`output-${batch}`),
    ]);
    const readings = [...output.readings];
    for (const part of parts) {
      open.push({ part, readings: readings.splice(0, part.sentences.length) });
      if (!part.last) continue;
      const facts = assembleFacts(
        open.flatMap((own) => own.part.sentences),
        open.flatMap((own) => own.readings),
        output.model,
      );
      yield { ...part, model: output.model.id, facts };
      open = [];
    }
  }
}
