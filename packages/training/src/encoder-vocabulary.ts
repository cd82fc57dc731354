import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { pruneVocabulary, type Pruning, type Vocabulary } from "./prune-vocabulary.js";
import type { PythonProcess } from "./python-process.js";

export const DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/** A pretrained encoder's pruned vocabulary. It is kept in a file, as a resumed run needs the same one. */
export async function encoderVocabulary(
  trainer: PythonProcess,
  { encoder, file, pruning }: { encoder: string; file: string; pruning: Pruning },
): Promise<Vocabulary> {
  if (!existsSync(file)) {
    const full = await trainer.call<string>("tokenizer", { encoder });
    await writeFile(file, JSON.stringify(await pruneVocabulary(full, pruning)));
  }
  return JSON.parse(await readFile(file, "utf8")) as Vocabulary;
}
