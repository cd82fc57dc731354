import { openExtractor } from "#extraction";
import { AskgraphError } from "#facts";
import type { Graph } from "#graph";
import { shippedBundle } from "#models";
import { readText } from "#readers";
import { graphCourse, labelledCourse, readLabelled, trainExtractor, type TrainExtractorOptions } from "#training";
import type { ImportFile } from "./import-files.js";
import { readSentences } from "./read-sentences.js";

export interface OwnTraining extends TrainExtractorOptions {
  /** Labelled files or, with `graph`, documents. */
  readonly files: readonly ImportFile[];
  readonly dev?: ImportFile | undefined;
  /** Its imported facts label the documents. */
  readonly graph?: Graph | undefined;
  readonly epochs?: number | undefined;
  readonly encoding?: string | undefined;
}

async function sentencesIn({ files, encoding }: OwnTraining): Promise<string[]> {
  const sentences: string[][] = [];
  const faults: string[] = [];
  for await (const document of readSentences(files, {
    encoding,
    onFailure: ({ item, line, cause }) => faults.push(line ? `${item}:${line}: ${cause}` : cause),
  })) {
    sentences.push(document.sentences.map(({ text }) => text));
  }
  if (faults.length > 0) throw new AskgraphError("bad_input", faults.slice(0, 10).join("\n"));
  return sentences.flat();
}

/** Trains an extractor on the user's own relations. Unless an encoder is named, it goes on from the shipped one. */
export async function trainOnFiles(options: OwnTraining): ReturnType<typeof trainExtractor> {
  const { files, dev, graph, epochs, encoding, encoder, log } = options;
  if (encoder && options.from)
    throw new AskgraphError("bad_input", "Give --from or --encoder: a bundle keeps its encoder.");
  const from = encoder ? undefined : (options.from ?? shippedBundle("extractor"));
  if (graph) {
    const sentences = await sentencesIn(options);
    const course = await graphCourse(sentences, graph.exportFacts(), {
      teacher: await openExtractor(from),
      epochs,
      log,
    });
    return trainExtractor(course, { ...options, from });
  }
  const read = async ({ name, path }: ImportFile): Promise<ReturnType<typeof readLabelled>> =>
    readLabelled({ name, text: await readText(path, { encoding }) });
  const [train, held] = [(await Promise.all(files.map(read))).flat(), dev && (await read(dev))];
  const teacher = from === undefined ? undefined : await openExtractor(from);
  const credit = `${files.map(({ name }) => name).join(", ")}: ${train.length} labelled texts`;
  return trainExtractor(await labelledCourse(train, { dev: held, teacher, epochs, credit }), { ...options, from });
}
