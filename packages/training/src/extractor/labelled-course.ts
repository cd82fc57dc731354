import { hash } from "node:crypto";
import type { Extractor } from "#extraction";
import { AskgraphError } from "#facts";
import { Random } from "../random.js";
import type { Course, TrainingSet } from "./course.js";
import { fillGaps } from "./fill-gaps.js";
import type { LabelledText } from "./labelled-text.js";
import { THRESHOLDS } from "./score-documents.js";
import { scoreLabelled } from "./score-labelled.js";

export interface LabelledCourseOptions extends Pick<TrainingSet, "swap"> {
  /** The default is a tenth of the texts, where there are enough. */
  readonly dev?: readonly LabelledText[] | undefined;
  /** The model that training starts from. It supplies the types where the labels have none. */
  readonly teacher?: Extractor | undefined;
  readonly epochs?: number | undefined;
  readonly credit: string;
}

const UNTYPED = "Thing";
const LEAST_TO_SPLIT = 100;
const MOST_HELD_OUT = 500;
/** A threshold fitted on fewer facts would be noise. */
const LEAST_TO_CALIBRATE = 100;
/** The texts that a run sees, unless that takes too many or too few epochs. */
const USUAL_TURNS = 8000;

function calibration(dev: readonly LabelledText[], name: string): Course["calibrate"] {
  return async ({ read }) => {
    const readings = await read(dev.map(({ text }) => text));
    const tried =
      dev.flatMap(({ facts }) => facts).length >= LEAST_TO_CALIBRATE && name === "held out" ? THRESHOLDS : [0.5];
    const { threshold, entities, relations } = tried
      .map((threshold) => ({ threshold, ...scoreLabelled(dev, readings, () => threshold) }))
      .reduce((a, b) => (b.relations.f1 > a.relations.f1 ? b : a));
    return {
      thresholds: { chinese: threshold, other: threshold },
      scores: { [`${name}: entity F1`]: entities.f1, [`${name}: relation F1`]: relations.f1 },
    };
  };
}

/** A course on the relations, and the types if any, of the labelled texts. */
export async function labelledCourse(texts: readonly LabelledText[], options: LabelledCourseOptions): Promise<Course> {
  const { teacher, swap, credit } = options;
  const shuffled = new Random(0).shuffle(texts);
  const held =
    options.dev || texts.length < LEAST_TO_SPLIT ? 0 : Math.min(MOST_HELD_OUT, Math.round(texts.length / 10));
  const dev = options.dev ?? shuffled.slice(0, held);
  let train = shuffled.slice(held);

  const relations = [...new Set(texts.flatMap(({ facts }) => facts.map(({ relation }) => relation)))].sort();
  if (relations.length === 0) throw new AskgraphError("bad_input", "The labelled texts have no facts to learn from.");
  const own = [...new Set(texts.flatMap(({ mentions }) => mentions.flatMap(({ type }) => type ?? [])))].sort();
  let types = (own.length > 0 ? own : [UNTYPED]).map((name) => ({ name }));
  if (own.length === 0 && teacher) {
    const readings = await teacher.read(train.map(({ text }) => text));
    train = train.map((labelled, index) => fillGaps(labelled, readings[index] ?? { mentions: [], relations: [] }));
    types = teacher.manifest.types;
  }

  const passes = options.epochs ?? Math.min(30, Math.max(4, Math.round(USUAL_TURNS / train.length)));
  const digest = hash("sha256", JSON.stringify([texts, passes])).slice(0, 12);
  return {
    types,
    relations: relations.map((name) => ({ name, otherNames: [] })),
    sets: [{ texts: train, passes, swap }],
    batchPieces: Math.min(600, 200 + Math.round(train.length / 12)),
    credits: [
      `${credit}, ${passes} epochs (${digest})`,
      ...(teacher ? ["What the bundle that it started from was trained on"] : []),
    ],
    corpus: () => Promise.resolve(texts.map(({ text }) => text)),
    calibrate: dev.length > 0 ? calibration(dev, "held out") : calibration(train, "training texts"),
  };
}
