import { tmpdir } from "node:os";
import { join } from "node:path";
import { openExtractor } from "#extraction";
import { overlaps } from "#facts";
import { shippedBundle } from "#models";
import { readText } from "#readers";
import { dataFile, labelledCourse, type LabelledText, readLabelled, scoreLabelled, trainExtractor } from "#training";
import { describeScores } from "./default-extractor.js";
import type { Bench } from "./knowledge-base.js";

interface Recipe {
  /** Without a `dev` file, a tenth of `train` is held out. */
  readonly files: { readonly train: string; readonly dev?: string; readonly test: string };
  /** Without one, the shipped extractor is fine-tuned. */
  readonly encoder?: string;
  readonly epochs: number;
  readonly rate?: number;
}

const split = (set: string): Recipe["files"] => ({
  train: `${set}/train_triples`,
  dev: `${set}/dev_triples`,
  test: `${set}/test_triples`,
});

const RECIPES = {
  webnlg: { files: split("webnlg-partial"), encoder: "sentence-transformers/all-MiniLM-L6-v2", epochs: 20, rate: 3e-4 },
  scierc: { files: split("scierc"), encoder: "sentence-transformers/all-MiniLM-L12-v2", epochs: 10 },
  conll04: { files: split("conll04"), epochs: 8 },
  ade: { files: { train: "ade/ade_split_0_train", test: "ade/ade_split_0_test" }, epochs: 4 },
} satisfies Record<string, Recipe>;

/** As in the paper, ADE goes without the sentences whose entities overlap. */
const isFlat = ({ mentions }: LabelledText): boolean =>
  mentions.every((a) => mentions.every((b) => a === b || !overlaps(a, b)));

/** Trains on one of PFN's own sets, and scores the exported bundle. A stopped run goes on from its checkpoint. */
async function reproduce(
  set: string,
  { files, encoder, epochs, rate }: Recipe,
  { data, dev, report }: Bench,
): Promise<void> {
  async function read(file: string): Promise<LabelledText[]> {
    const name = dataFile(data, `extraction/${file}.json`);
    return readLabelled({ name, text: await readText(name) }).filter((own) => set !== "ade" || isFlat(own));
  }
  const held = files.dev === undefined ? undefined : await read(files.dev);
  const course = await labelledCourse(await read(files.train), { dev: held, epochs, credit: set });
  const out = join(tmpdir(), `askgraph-${set}`);
  const from = encoder ? undefined : shippedBundle("extractor");
  const { scores } = await trainExtractor(course, { out, from, encoder, rate, log: console.error });
  report(`${set}, development`, JSON.stringify(scores));
  if (dev) return;
  const [test, { read: readAll, manifest }] = [await read(files.test), await openExtractor(out)];
  const { entities, relations } = scoreLabelled(
    test,
    await readAll(test.map(({ text }) => text)),
    () => manifest.thresholds.other,
  );
  report(`${set}, entities`, describeScores(entities));
  report(`${set}, relations`, describeScores(relations));
}

export const REPRODUCTIONS = Object.fromEntries(
  Object.entries(RECIPES).map(([set, recipe]) => [set, (bench: Bench) => reproduce(set, recipe, bench)]),
) as Record<keyof typeof RECIPES, (bench: Bench) => Promise<void>>;
