import type { Span } from "#facts";
import type { Answering } from "../answer-question.js";
import type { OnProgress, Problem, TextFile } from "../answer-service.js";
import { findSubjects } from "../planning/find-subjects.js";
import { parseQuestionPairs, type QuestionPair } from "../question-pairs.js";
import { type Lesson, patternOf } from "./lessons.js";
import { type FoundPath, PathFinder } from "./path-finder.js";
import type { ReadLessons } from "./read-lessons.js";

/** Questions that differ only in their subject teach the same thing, so a few of each wording are enough. */
const SAMPLES = 6;
const LEAST_FIT = 0.5;
const MAX_PATHS = 24;
const MAX_NAMESAKES = 4;

interface Traced {
  readonly text: string;
  readonly subject: Span;
  readonly paths: readonly FoundPath[];
}

const bestFit = (paths: readonly FoundPath[]): number => paths.reduce((best, { fit }) => Math.max(best, fit), 0);

/** Finds the subject and the paths from it to the answers, or says why there are none. */
async function trace(
  { text, answers }: QuestionPair,
  finder: PathFinder,
  answering: Answering,
): Promise<Traced | string> {
  const parse = await answering.parser.parse(text);
  if (!parse) return "the question is too long";
  const { subjects, unknown } = await findSubjects(text, parse, answering);
  if (subjects.length === 0)
    return unknown ? `nothing in the graph is called "${unknown}"` : "it names nothing in the graph";
  for (const { start, end, candidates } of subjects) {
    const paths: FoundPath[] = [];
    for (const { entity } of candidates.slice(0, MAX_NAMESAKES)) paths.push(...(await finder.find(entity, answers)));
    if (bestFit(paths) >= LEAST_FIT) return { text, subject: { start, end }, paths };
  }
  return "no path of up to three hops leads from its subject to those answers";
}

/** Of the paths that fit a question best, those that also fit the others of its wording best. */
function agreeOnPaths(traced: readonly Traced[]): Lesson[] {
  const support = new Map<string, number>();
  const supportOf = ({ path }: FoundPath): number => support.get(path.join("\0")) ?? 0;
  for (const found of traced.flatMap(({ paths }) => paths))
    support.set(found.path.join("\0"), supportOf(found) + found.fit);
  return traced.map(({ text, subject, paths }) => {
    const fitting = paths.filter(({ fit }) => fit >= Math.max(LEAST_FIT, bestFit(paths) - 0.35));
    const most = Math.max(...fitting.map(supportOf));
    const agreed = fitting.filter((found) => supportOf(found) > most - 1e-6);
    return { text, subject, paths: agreed.slice(0, MAX_PATHS).map(({ path }) => [...path]) };
  });
}

export async function lessonsFromPairs(
  file: TextFile,
  answering: Answering,
  onProgress?: OnProgress,
): Promise<ReadLessons> {
  const { pairs, problems } = parseQuestionPairs(file);
  const skipped: Problem[] = [...problems];
  const finder = new PathFinder(answering.graph, answering.entities);
  const wordings = new Map<string, Traced[]>();
  for (const [done, pair] of pairs.entries()) {
    onProgress?.(done + 1, pairs.length);
    const wordingsOfPair = answering.lexicon.scan(pair.text).map((name) => patternOf(pair.text, name));
    if (wordingsOfPair.some((pattern) => wordings.get(pattern)?.length === SAMPLES)) continue;
    const traced = await trace(pair, finder, answering);
    if (typeof traced === "string") {
      skipped.push({ line: pair.line, text: pair.text, cause: traced });
    } else {
      const pattern = patternOf(traced.text, traced.subject);
      wordings.set(pattern, [...(wordings.get(pattern) ?? []), traced].slice(0, SAMPLES));
    }
  }
  const read = pairs.length + problems.length;
  return {
    lessons: [...wordings.values()].flatMap(agreeOnPaths),
    report: {
      read,
      learnt: read - skipped.length,
      intents: [],
      skipped: skipped.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    },
  };
}
