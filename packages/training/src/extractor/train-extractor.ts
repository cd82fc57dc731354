import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { createTokenizer } from "#models";
import { startTrainer } from "../python-process.js";
import { buildBatch } from "./build-batch.js";
import type { Course } from "./course.js";
import { scheduleBatches } from "./schedule-batches.js";
import { createModel } from "./starting-point.js";
import { describeScores, writeBundle } from "./write-bundle.js";

export interface TrainExtractorOptions {
  /** The folder of the new bundle. */
  readonly out: string;
  /** Where the checkpoint is kept until the run ends. The default is inside `out`. */
  readonly work?: string | undefined;
  /** A bundle to fine-tune. */
  readonly from?: string | undefined;
  /** The pretrained encoder under new tables, where there is no `from`. */
  readonly encoder?: string | undefined;
  /** Scales the number of passes over the data. */
  readonly length?: number | undefined;
  /** The encoder's peak learning rate. */
  readonly rate?: number | undefined;
  readonly threads?: number | undefined;
  readonly log: (line: string) => void;
}

const ENCODER_RATE = 1.5e-4;
const WARM_UP_STEPS = 60;
const SAVE_EVERY_MS = 60_000;
const SCORES_A_RUN = 5;
/** In a short run, exporting the model to score it would take longer than the training. */
const LEAST_STEPS_TO_SCORE = 300;

/** The learning rate, as a share of its peak: a short rise, a plateau, and a fall to nothing. */
function pace(step: number, done: number): number {
  return Math.min(Math.max((step + 1) / WARM_UP_STEPS, done * 10), 1, (1 - done) / 0.65);
}

/** Trains an extractor and writes its bundle. Run again after a stop, it goes on from its last checkpoint. */
export async function trainExtractor(
  course: Course,
  options: TrainExtractorOptions,
): Promise<{ bundle: string; scores: Record<string, number> }> {
  const {
    out,
    from,
    encoder,
    log,
    work = out,
    length = 1,
    rate = ENCODER_RATE,
    threads = availableParallelism(),
  } = options;
  // A run with other data or settings has another folder, so its checkpoint is never taken up.
  const recipe = JSON.stringify([from, encoder, course.credits, course.relations.map(({ name }) => name)]);
  const folder = join(work, createHash("sha256").update(recipe).digest("hex").slice(0, 12));
  const checkpoint = join(folder, "checkpoint.pt");
  await mkdir(folder, { recursive: true });
  const trainer = await startTrainer();
  try {
    const start = await createModel(trainer, course, {
      from,
      encoder,
      threads,
      rate,
      vocabulary: join(folder, "vocabulary.json"),
    });
    const progress: { step: number; done: number } = existsSync(checkpoint)
      ? await trainer.call("load", { path: checkpoint })
      : { step: 0, done: 0 };
    const schedule = {
      length,
      done: progress.done,
      tokenizer: createTokenizer(start.tokenizer),
      budget: course.batchPieces,
    };
    let recent: number[] = [];
    let saved = Date.now();
    for await (const round of scheduleBatches(course.sets, schedule)) {
      for (const [index, windows] of round.batches.entries()) {
        const done = round.from + ((round.to - round.from) * index) / round.batches.length;
        const step = { batch: buildBatch(windows, course), pace: pace(progress.step++, done) };
        recent.push((await trainer.call<{ total: number }>("train", step)).total);
      }
      progress.done = round.to;
      const isScored =
        progress.step > LEAST_STEPS_TO_SCORE &&
        round.to < 1 &&
        Math.floor(round.to * SCORES_A_RUN) > Math.floor(round.from * SCORES_A_RUN);
      if (isScored || Date.now() - saved > SAVE_EVERY_MS) {
        await trainer.call("save", { path: checkpoint, progress });
        const loss = recent.reduce((sum, each) => sum + each, 0) / recent.length;
        log(`${(round.to * 100).toFixed(1)}% done, step ${progress.step}, loss ${loss.toFixed(3)}`);
        [recent, saved] = [[], Date.now()];
      }
      if (isScored)
        log(describeScores(await writeBundle(join(folder, "latest"), { trainer, start, course })).join("; "));
    }
    const scores = await writeBundle(out, { trainer, start, course });
    await rm(folder, { recursive: true });
    return { bundle: out, scores };
  } finally {
    trainer.close();
  }
}
