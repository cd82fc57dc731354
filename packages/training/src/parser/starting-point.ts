import { readFile } from "node:fs/promises";
import { foldForModel, type ParserManifest, parserManifest, QUESTION_KINDS } from "#answering";
import { AskgraphError } from "#facts";
import { bundleFiles, readManifest } from "#models";
import { DEFAULT_ENCODER, encoderVocabulary } from "../encoder-vocabulary.js";
import type { PythonProcess } from "../python-process.js";
import type { Curriculum } from "./curriculum.js";

const KEPT_PIECES = 39_000;

export interface ModelChoice {
  /** A bundle to fine-tune. It fixes the other three. */
  readonly from?: string | undefined;
  readonly encoder?: string | undefined;
  readonly tagger?: ParserManifest["tagger"] | undefined;
  readonly head?: ParserManifest["head"] | undefined;
}

export interface StartingPoint {
  readonly design: Pick<ParserManifest, "encoder" | "config" | "tagger" | "head" | "kinds">;
  /** The contents of `tokenizer.json`. */
  readonly tokenizer: string;
}

/** Has the trainer build the model. */
export async function createModel(
  trainer: PythonProcess,
  choice: ModelChoice,
  {
    curriculum,
    threads,
    rate,
    vocabulary,
  }: { curriculum: Curriculum; threads: number; rate: number; vocabulary: string },
): Promise<StartingPoint> {
  const kinds = [...QUESTION_KINDS];
  const create = (start: object, design: object): Promise<ParserManifest["config"]> =>
    trainer.call("create", {
      settings: { ...start, model: "parser", design: { ...design, kinds: kinds.length }, threads, rate },
    });

  if (choice.from === undefined) {
    const { encoder = DEFAULT_ENCODER, tagger = "idcnn", head = "dense" } = choice;
    const pruning = { size: KEPT_PIECES, fold: foldForModel, corpus: () => curriculum.corpus() };
    const { tokenizer, keptPieces } = await encoderVocabulary(trainer, { encoder, file: vocabulary, pruning });
    const config = await create({ encoder, keptPieces }, { tagger, head });
    return { design: { encoder, config, tagger, head, kinds }, tokenizer };
  }
  if (choice.encoder ?? choice.tagger ?? choice.head) {
    throw new AskgraphError(
      "bad_input",
      "A fine-tuned bundle keeps its encoder, tagger and head. Add --data to train anew.",
    );
  }
  const { encoder, config, tagger, head } = await readManifest(choice.from, parserManifest);
  const files = bundleFiles(choice.from);
  await create({ bundle: { config, graph: files.graph } }, { tagger, head });
  return { design: { encoder, config, tagger, head, kinds }, tokenizer: await readFile(files.tokenizer, "utf8") };
}
