import { readFile } from "node:fs/promises";
import { type ParserManifest, parserManifest, QUESTION_KINDS } from "#answering";
import { AskgraphError } from "#facts";
import { bundleFiles, readManifest } from "#models";
import { pruneVocabulary } from "../prune-vocabulary.js";
import type { PythonProcess } from "../python-process.js";
import type { Curriculum } from "./curriculum.js";

const DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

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

/** Has the trainer build the model, from a bundle or from a pretrained encoder. */
export async function createModel(
  trainer: PythonProcess,
  choice: ModelChoice,
  { curriculum, threads }: { curriculum: Curriculum; threads: number },
): Promise<StartingPoint> {
  const kinds = [...QUESTION_KINDS];
  const create = (settings: object): Promise<ParserManifest["config"]> =>
    trainer.call("create", { settings: { ...settings, threads, kinds: kinds.length } });

  if (choice.from === undefined) {
    const { encoder = DEFAULT_ENCODER, tagger = "idcnn", head = "dense" } = choice;
    const full = await trainer.call<string>("tokenizer", { encoder });
    const { tokenizer, keptPieces } = await pruneVocabulary(full, () => curriculum.corpus());
    const config = await create({ encoder, tagger, head, keptPieces, rate: 1e-4 });
    return { design: { encoder, config, tagger, head, kinds }, tokenizer };
  }
  if (choice.encoder ?? choice.tagger ?? choice.head) {
    throw new AskgraphError("bad_input", "A fine-tuned bundle keeps its encoder, tagger and head. Add --data to train anew.");
  }
  const { encoder, config, tagger, head } = await readManifest(choice.from, parserManifest);
  const files = bundleFiles(choice.from);
  await create({ bundle: { config, graph: files.graph }, tagger, head, rate: 3e-5 });
  return { design: { encoder, config, tagger, head, kinds }, tokenizer: await readFile(files.tokenizer, "utf8") };
}
