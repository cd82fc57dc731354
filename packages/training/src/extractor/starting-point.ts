import { readFile } from "node:fs/promises";
import { type ExtractorManifest, readExtractorManifest } from "#extraction";
import { simplifyChinese } from "#facts";
import { bundleFiles } from "#models";
import { DEFAULT_ENCODER, encoderVocabulary } from "../encoder-vocabulary.js";
import type { PythonProcess } from "../python-process.js";
import type { Course } from "./course.js";

const KEPT_PIECES = 44_000;

export interface StartingPoint extends Pick<ExtractorManifest, "encoder" | "config"> {
  /** The contents of `tokenizer.json`. */
  readonly tokenizer: string;
}

interface Start {
  /** A bundle to go on from. Without one, the tables are new, on top of `encoder`. */
  readonly from: string | undefined;
  readonly encoder: string | undefined;
  readonly vocabulary: string;
  readonly threads: number;
  readonly rate: number;
}

/** Has the trainer build the model. */
export async function createModel(trainer: PythonProcess, course: Course, start: Start): Promise<StartingPoint> {
  const { from, encoder = DEFAULT_ENCODER, threads, rate } = start;
  const create = (
    settings: object,
    { types, relations }: Pick<Course, "types" | "relations">,
  ): Promise<StartingPoint["config"]> => {
    const design = { types: types.length, relations: relations.length };
    return trainer.call("create", { settings: { ...settings, model: "extractor", design, threads, rate } });
  };
  if (from === undefined) {
    const pruning = { size: KEPT_PIECES, fold: simplifyChinese, corpus: () => course.corpus() };
    const { tokenizer, keptPieces } = await encoderVocabulary(trainer, { encoder, file: start.vocabulary, pruning });
    return { encoder, tokenizer, config: await create({ encoder, keptPieces }, course) };
  }
  const old = await readExtractorManifest(from);
  const files = bundleFiles(from);
  const labels = {
    types: course.types.map((own) =>
      old.types.findIndex(({ name, pronoun }) => name === own.name && pronoun === own.pronoun),
    ),
    relations: course.relations.map((own) => old.relations.findIndex(({ name }) => name === own.name)),
  };
  await create({ bundle: { config: old.config, graph: files.graph }, labels }, old);
  return { encoder: old.encoder, config: old.config, tokenizer: await readFile(files.tokenizer, "utf8") };
}
