import { readFile } from "node:fs/promises";
import { batchByLength, bundleFiles, createTokenizer, type DeviceOptions, openBatchNetwork, runHalving } from "#models";
import type { ExtractorManifest } from "../extractor-manifest.js";
import { type Cells, decodeSentence, type PfnOutputName, readCells } from "./decode-tables.js";
import { encodeSentence } from "./encode-sentence.js";
import type { ReadSentences } from "./reading.js";
import { type PfnInputName, type Window, windowsOf } from "./windows.js";

/** Word pieces in a batch. A CPU is fastest while a batch stays in its cache, and a GPU when it is kept full. */
const TOKEN_BUDGETS = { cpu: 320, cuda: 16_384 };

export async function openPfn(
  bundle: string,
  manifest: ExtractorManifest,
  options: DeviceOptions = {},
): Promise<ReadSentences> {
  const [network, tokenizer] = await Promise.all([
    openBatchNetwork<PfnInputName, PfnOutputName>(bundle, options),
    readFile(bundleFiles(bundle).tokenizer, "utf8").then(createTokenizer),
  ]);
  const inverses = new Map(manifest.relations.map(({ name, inverse }) => [name, inverse]));
  const run = async (batch: readonly Window[]): Promise<Cells[]> =>
    readCells(await network(batch.map(({ tensors }) => tensors)), batch, manifest);

  return async (sentences) => {
    const windows = await Promise.all(sentences.map(async (text) => windowsOf(await encodeSentence(text, tokenizer))));
    const cells = new Map<Window, Cells>();
    const budget = TOKEN_BUDGETS[options.device ?? "cpu"];
    const batches = batchByLength(windows.flat(), ({ tensors }) => tensors.ids.length, budget);
    await Promise.all(
      batches.map(async (batch) => {
        for (const [index, own] of (await runHalving(batch, run)).entries()) cells.set(batch[index] as Window, own);
      }),
    );
    return windows.map((own, index) =>
      decodeSentence(
        sentences[index] ?? "",
        own.map((window) => cells.get(window) as Cells),
        inverses,
      ),
    );
  };
}
