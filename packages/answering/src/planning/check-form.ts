import { normaliseName, overlaps, replaceSpan, schemaWords } from "#facts";
import type { NameMatch } from "#linking";
import { type Catalog, type CatalogStep, reverseKey } from "../catalog.js";
import type { Parse, QuestionKind } from "../parser/index.js";
import type { Subject } from "./find-subjects.js";

const NEGATION = /\b(?:not|never|except|without|excluding|neither)\b|n't\b|除了|从未|(?<!有)没有|(?<!是)不是/;
const RANKING =
  /\b(?:average|median|sum of|most|least|fewest|best|worst|(?:high|low|old|young|larg|bigg|small|long|short|cheap|new|lat|earli|tall|heavi|fast)est)\b|平均|总和|最./;

export const YES_OR_NO: readonly QuestionKind[] = ["check", "verify"];

export const UNSUPPORTED_KINDS: Partial<Record<QuestionKind, string>> = {
  check: "Yes-or-no questions are not supported. Ask for the fact itself.",
  verify: "Yes-or-no questions are not supported. Ask for the fact itself.",
  compare: "Comparisons are not supported. Ask about each in turn.",
  aggregate: "Rankings, totals and questions about a whole type are not supported.",
  conditions: "The question has a condition (a filter, a negation or a second name), which is not supported.",
  describe: "The question does not say which fact is wanted.",
  other: "This is not a question about the facts in the graph.",
};

export function likeliestKind({ kinds }: Parse): QuestionKind {
  return [...kinds].reduce((best, kind) => (kind[1] > best[1] ? kind : best))[0];
}

interface Asked {
  readonly subject: Subject;
  readonly path: readonly CatalogStep[];
}

/** The question without its subject, and a test for words that are not the path's own. */
function beyondPath(text: string, { subject, path }: Asked): { rest: string; isNew: (words: string) => boolean } {
  const own = path.flatMap(({ name, targetLabels }) => [name, ...targetLabels].map(schemaWords)).join("\n");
  return {
    rest: normaliseName(replaceSpan(text, subject, " ")),
    isNew: (words) => !own.includes(normaliseName(words)),
  };
}

/** A word that asks for one value out of many. A single answer satisfies it, and a list does not. */
export function rankingWord(text: string, asked: Asked): string | undefined {
  const { rest, isNew } = beyondPath(text, asked);
  return RANKING.exec(rest)?.find(isNew);
}

/**
 * The words of the question that would narrow its answer, and that the path does not account for.
 * The model's kind is the first guard against answering an easier question, and this is the second.
 */
export function unaccountedWords(
  text: string,
  { subject, path }: Asked,
  { names, catalog }: { names: readonly NameMatch[]; catalog: Catalog },
): string | undefined {
  const { rest, isNew } = beyondPath(text, { subject, path });
  // A number that is part of a unit, as in km2 or m3, is no filter.
  const numbers = rest.match(/(?<![a-z])\d+/g) ?? [];

  const classesOnPath = (key: string): boolean =>
    path.some((step) => {
      const inward = catalog.step(key);
      const outward = inward && catalog.step(reverseKey(inward));
      return outward?.classifies === true && catalog.after(step).has(outward.key);
    });
  const secondNames = names
    .filter((name) => !overlaps(name, subject))
    .map(({ start, end, candidates }) => ({ words: text.slice(start, end), start, candidates }))
    .filter(({ words, start, candidates }) => {
      const tagged = subject.others.some((other) => other.includes(words) && words.length > other.length / 2);
      const capitalised = start > 0 && /^\p{Lu}.*\p{Ll}/u.test(words) && /(?:^|\s)\p{Ll}/u.test(text);
      const isClass = words.length > 1 && candidates.some(({ entity }) => entity.steps.some(classesOnPath));
      return tagged || capitalised || isClass;
    });
  return [...(NEGATION.exec(rest) ?? []), ...numbers, ...secondNames.map(({ words }) => words)].find(isNew);
}
