import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { createParser, type Parser, type ParserNetwork, type ParserOutputName, QUESTION_KINDS } from "#answering";
import { AskgraphError } from "#facts";
import { createTokenizer, shippedBundle, type Tokenizer } from "#models";
import { type PythonProcess, startTrainer } from "../python-process.js";
import { Random } from "../random.js";
import { buildBatch } from "./build-batch.js";
import { type Curriculum, readCurriculum } from "./curriculum.js";
import { parseGroups, scoreOutcomes } from "./score-parser.js";
import { createModel, type ModelChoice } from "./starting-point.js";
import { type DevScores, scoreCells, scoreDev, writeBundle } from "./write-bundle.js";

export interface TrainParserOptions extends ModelChoice {
  /** The folder of the new bundle. */
  readonly out: string;
  /** Where the checkpoint is kept until the run ends. The default is inside `out`. */
  readonly work?: string | undefined;
  /** The folder of public data sets. */
  readonly data?: string | undefined;
  /** A file of `[text, intent, tags]` rows. Without `data` or `encoder`, they fine-tune the shipped parser. */
  readonly rows?: string | undefined;
  readonly steps?: number | undefined;
  readonly threads?: number | undefined;
  readonly log: (line: string) => void;
}

interface Progress {
  step: number;
  /** The tagger has passed its threshold, and both tasks train. */
  joint: boolean;
}

/** The steps of a run and the encoder's peak learning rate. */
const FULL_RUN = { steps: 6000, rate: 1e-4 };
const FINE_TUNING = { steps: 150, rate: 3e-5 };
/** The share of exact dev mentions at which the predicate head joins in. It does so anyway after a quarter of the run. */
const TAGGER_THRESHOLD = 0.65;
const TAGGER_CHECK_EVERY = 50;
const SAVE_EVERY = 100;
const SCORE_EVERY = 2000;

/** The learning rate, as a share of its peak: a short rise, a plateau, and a fall over the second half. */
function pace(step: number, steps: number): number {
  return Math.min((step + 1) / Math.min(100, steps / 10), 1, (2 * (steps - step)) / steps);
}

/** The parser as it stands in the trainer. */
function parserInTraining(trainer: PythonProcess, tokenizer: Tokenizer): Parser {
  const network: ParserNetwork = async (inputs) => {
    const outputs = Object.entries(await trainer.call<Record<string, number[]>>("infer", { inputs }));
    const typed = outputs.map(([name, values]) => [name, Float32Array.from(values)]);
    return Object.fromEntries(typed) as Record<ParserOutputName, Float32Array>;
  };
  return createParser({ id: "", kinds: [...QUESTION_KINDS], temperature: 1 }, network, tokenizer);
}

interface Run {
  readonly trainer: PythonProcess;
  readonly tokenizer: Tokenizer;
  readonly curriculum: Curriculum;
  readonly steps: number;
  readonly checkpoint: string;
  readonly log: (line: string) => void;
}

async function taggerIsReady({ trainer, tokenizer, curriculum, log }: Run): Promise<boolean> {
  const sample = Object.values(curriculum.dev).flatMap((groups) => groups.slice(0, 8));
  const unnamed = sample.map(({ examples }) => ({ predicates: [], examples }));
  const { subjectExact } = scoreOutcomes(await parseGroups(parserInTraining(trainer, tokenizer), unnamed));
  log(`tagger alone: ${(subjectExact * 100).toFixed(1)}% of dev mentions exact`);
  return subjectExact >= TAGGER_THRESHOLD;
}

async function trainSteps(progress: Progress, run: Run): Promise<void> {
  const { trainer, tokenizer, curriculum, steps, log } = run;
  let recent: Record<string, number>[] = [];
  while (progress.step < steps) {
    const random = new Random(1_000_000 + progress.step);
    const batch = await buildBatch(curriculum.groups(random), { tokenizer, random, withNames: progress.joint });
    recent.push(await trainer.call("train", { batch, pace: pace(progress.step, steps) }));
    const step = ++progress.step;
    progress.joint ||= step >= steps / 4 || (step % TAGGER_CHECK_EVERY === 0 && (await taggerIsReady(run)));
    if (step % SAVE_EVERY === 0) {
      await trainer.call("save", { path: run.checkpoint, progress });
      const mean = (name: string): number =>
        recent.reduce((sum, losses) => sum + (losses[name] ?? 0), 0) / recent.length;
      log(
        `step ${step} of ${steps}, loss: ${Object.keys(recent.at(-1) ?? {})
          .map((name) => `${name} ${mean(name).toFixed(3)}`)
          .join(", ")}`,
      );
      recent = [];
    }
    if (step % SCORE_EVERY === 0 && step < steps) {
      const { scores } = await scoreDev(parserInTraining(trainer, tokenizer), curriculum);
      for (const [name, own] of Object.entries(scores)) {
        log(`${name} (questions, mentions, kind, path): ${scoreCells(own).join(", ")}`);
      }
    }
  }
}

/** Trains a parser and writes its bundle. Run again after a stop, it goes on from its last checkpoint. */
export async function trainParser(options: TrainParserOptions): Promise<{ bundle: string; scores: DevScores }> {
  const { out, data, rows, encoder, log, work = out } = options;
  if (!(data ?? rows ?? encoder ?? options.from)) {
    throw new AskgraphError("bad_input", "Give --data to train the parser anew, or --rows to fine-tune it.");
  }
  const from = options.from ?? ((data ?? encoder) ? undefined : shippedBundle("parser"));
  const { rate, ...usual } = from && !data ? FINE_TUNING : FULL_RUN;
  const steps = options.steps ?? usual.steps;
  const curriculum = await readCurriculum({ data, rows }, Math.min(60, Math.ceil(steps / 10)));
  // A run with other settings has another folder, so its checkpoint is never taken up.
  const recipe = JSON.stringify([from, data, rows, encoder, options.tagger, options.head]);
  const folder = join(work, createHash("sha256").update(recipe).digest("hex").slice(0, 12));
  const [checkpoint, vocabulary] = [join(folder, "checkpoint.pt"), join(folder, "vocabulary.json")];
  await mkdir(folder, { recursive: true });
  const trainer = await startTrainer();
  try {
    const threads = options.threads ?? availableParallelism();
    const start = await createModel(trainer, { ...options, from }, { curriculum, threads, rate, vocabulary });
    const progress: Progress = existsSync(checkpoint)
      ? await trainer.call("load", { path: checkpoint })
      : { step: 0, joint: from !== undefined };
    await trainSteps(progress, {
      trainer,
      tokenizer: createTokenizer(start.tokenizer),
      curriculum,
      steps,
      checkpoint,
      log,
    });
    const history = [...curriculum.credits, ...(from ? ["What the bundle that it started from was trained on"] : [])];
    const scores = await writeBundle(out, { trainer, start, curriculum, history });
    await rm(folder, { recursive: true });
    return { bundle: out, scores };
  } finally {
    trainer.close();
  }
}
