import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { type ParserManifest, parserManifest, QUESTION_KINDS } from "#answering";
import { AskgraphError } from "#facts";
import { bundleFiles, readManifest } from "#models";
import { pruneVocabulary, type Vocabulary } from "../prune-vocabulary.js";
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

/** Has the trainer build the model. The pruned vocabulary is kept in a file, as a resumed run needs the same one. */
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
  const create = (settings: object): Promise<ParserManifest["config"]> =>
    trainer.call("create", { settings: { ...settings, threads, rate, kinds: kinds.length } });

  if (choice.from === undefined) {
    const { encoder = DEFAULT_ENCODER, tagger = "idcnn", head = "dense" } = choice;
    if (!existsSync(vocabulary)) {
      const full = await trainer.call<string>("tokenizer", { encoder });
      await writeFile(vocabulary, JSON.stringify(await pruneVocabulary(full, () => curriculum.corpus())));
    }
    const { tokenizer, keptPieces } = JSON.parse(await readFile(vocabulary, "utf8")) as Vocabulary;
    const config = await create({ encoder, tagger, head, keptPieces });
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
  await create({ bundle: { config, graph: files.graph }, tagger, head });
  return { design: { encoder, config, tagger, head, kinds }, tokenizer: await readFile(files.tokenizer, "utf8") };
}
