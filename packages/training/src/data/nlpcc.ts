import { foldForModel } from "#answering";
import type { Span } from "#facts";
import { bothWays, type Choice, type Group, type GroupSource } from "../parser/example.js";
import { Random } from "../random.js";
import { readLines } from "./data-files.js";

export interface NlpccQuestion {
  readonly text: string;
  readonly subject: Span;
  readonly predicate: string;
}

/** The questions that hold their subject. Predicates lose the spaces that their infoboxes padded them with. */
export async function readNlpcc(folder: string, split: "train" | "test"): Promise<NlpccQuestion[]> {
  const questions: NlpccQuestion[] = [];
  let text = "";
  for (const line of await readLines(folder, `qa/nlpcc/nlpcc2016.kbqa.${split}`)) {
    const content = line.slice(line.indexOf("\t") + 1).trim();
    if (line.startsWith("<question")) text = content;
    if (!line.startsWith("<triple")) continue;
    const [subject = "", predicate = ""] = content.split("|||").map((part) => part.trim());
    const start = foldForModel(text).indexOf(foldForModel(subject));
    if (start < 0 || !subject || !predicate) continue;
    questions.push({ text, subject: { start, end: start + subject.length }, predicate: predicate.replace(/\s+/g, "") });
  }
  return questions;
}

/** The set has no development split, so 500 of its training questions are held out as one. */
export function splitNlpcc(questions: readonly NlpccQuestion[]): Record<"train" | "dev", NlpccQuestion[]> {
  const mixed = new Random(1).shuffle(questions);
  return { dev: mixed.slice(0, 500), train: mixed.slice(500) };
}

export function characterJaccard(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const character of a) if (b.has(character)) shared++;
  return shared / (a.size + b.size - shared);
}

/** For a predicate, the `count` others that share most characters with it. */
export function nearestPredicates(predicates: Iterable<string>, count: number): (predicate: string) => string[] {
  const all = [...new Set(predicates)].sort().map((name) => ({ name, characters: new Set(name) }));
  const known = new Map<string, string[]>();
  return (predicate) => {
    const own = new Set(predicate);
    const nearest =
      known.get(predicate) ??
      all
        .filter(({ name }) => name !== predicate)
        .map(({ name, characters }) => ({ name, similarity: characterJaccard(own, characters) }))
        .sort((a, b) => b.similarity - a.similarity)
        .slice(0, count)
        .map(({ name }) => name);
    known.set(predicate, nearest);
    return nearest;
  };
}

/** One question against its gold predicate, which comes first, and the given others. */
export function nlpccGroup({ text, subject, predicate }: NlpccQuestion, others: readonly string[]): Group {
  const rivals = others.map((_, index) => ({ predicate: index + 1, inverse: false }));
  const hops = [{ gold: { predicate: 0, inverse: false }, rivals }];
  return {
    predicates: [predicate, ...others].map((name) => ({ name })),
    examples: [{ text, mentions: [subject], kind: "lookup", hops }],
  };
}

const LIKE_NAMES = 19;
const [MISLEADING, DRAWN] = [2, 2];

/**
 * Encoding every like name would take too long. A question gets those that share most with it, and a few that stand
 * for the rest. Without their weight, the model would learn that shared words count against a name.
 */
function likeNames(text: string, names: readonly string[], random: Random): Map<string, number> {
  const characters = new Set(text);
  const rest = names
    .map((name) => ({ name, lure: characterJaccard(characters, new Set(name)) }))
    .sort((a, b) => b.lure - a.lure)
    .map(({ name }) => name);
  const misleading = rest.splice(0, MISLEADING);
  const drawn = random.shuffle(rest).slice(0, DRAWN);
  return new Map([...misleading, ...drawn].map((name) => [name, drawn.includes(name) ? rest.length / DRAWN : 1]));
}

export function nlpccGroups(questions: readonly NlpccQuestion[]): GroupSource {
  const nearest = nearestPredicates(
    questions.map(({ predicate }) => predicate),
    LIKE_NAMES,
  );
  return (random: Random) => {
    const drawn = Array.from({ length: 14 }, () => random.pick(questions)).map((question) => ({
      ...question,
      like: likeNames(question.text, nearest(question.predicate), random),
    }));
    const names = [...new Set(drawn.flatMap(({ predicate, like }) => [predicate, ...like.keys()]))];
    return {
      predicates: names.map((name) => ({ name })),
      examples: drawn.map(({ text, subject, predicate, like }) => {
        const [gold, backwards] = bothWays(names.indexOf(predicate)) as [Choice, Choice];
        const others = names.flatMap((name, index) =>
          name === predicate ? [] : { predicate: index, inverse: false, weight: like.get(name) },
        );
        return { text, mentions: [subject], kind: "lookup", hops: [{ gold, rivals: [backwards, ...others] }] };
      }),
    };
  };
}
