import { normaliseName, type Span } from "#facts";
import { dot } from "#models";
import type { Catalog, CatalogStep } from "../catalog.js";
import type { QuestionKind } from "../parser/index.js";
import { YES_OR_NO } from "../planning/check-form.js";
import type { Subject } from "../planning/find-subjects.js";
import type { HopScores } from "../planning/hop-scores.js";
import type { PathSearch } from "../planning/search-paths.js";
import { type Fitted, headInput } from "./fit-lessons.js";
import { type Intent, type Lesson, patternOf } from "./lessons.js";
import { taughtScores } from "./taught-head.js";
import { contentWords } from "./wording-features.js";

export interface Recalled {
  readonly scores: HopScores;
  /** Whether the question is enough like the lessons for them to decide its path. */
  applies(learnt: PathSearch, untaught: PathSearch): boolean;
}

/** The cosine at which a hop means what a taught one does. */
const SIMILAR = 0.5;
const CLEARLY = 1.5;

const keyOf = (path: readonly string[]): string => JSON.stringify(path);

/** What was taught, as answering uses it. A question that is unlike the lessons is left to the parser alone. */
export class Taught {
  readonly #words = new Set<string>();
  readonly #patterns = new Set<string>();
  readonly #intents = new Map<string, Intent>();

  constructor(
    lessons: readonly Lesson[],
    private readonly fitted: Fitted,
  ) {
    for (const { text, subject, paths, intent } of lessons) {
      const pattern = patternOf(text, subject);
      this.#patterns.add(pattern);
      for (const word of contentWords(pattern)) this.#words.add(word);
      if (intent) for (const path of paths) this.#intents.set(keyOf(path), intent);
    }
  }

  intent(path: readonly CatalogStep[]): Intent | undefined {
    return this.#intents.get(keyOf(path.map(({ key }) => key)));
  }

  /** Whether the lessons use all these words. */
  knows(words: string): boolean {
    return contentWords(normaliseName(words)).every((word) => this.#words.has(word));
  }

  /** The least log-odds of a subject, given how well the lessons know the rest of the question. */
  backs(text: string, subject: Span): number {
    const pattern = patternOf(text, subject);
    if (this.#patterns.has(pattern)) return 2;
    return this.knows(pattern) ? -1 : -Infinity;
  }

  recall(text: string, subject: Subject, untaught: HopScores, catalog: Catalog): Recalled {
    const { head, examples } = this.fitted;
    const pattern = patternOf(text, subject);
    const input = headInput(text, subject, subject.parse, untaught);
    const isTaught = ({ key }: CatalogStep): boolean => examples.has(key);
    const meansTheSame = ({ key }: CatalogStep, fromEnd: number): boolean =>
      (examples.get(key) ?? []).some((example) => dot(example, input.vectors[fromEnd] ?? []) >= SIMILAR);
    return {
      scores: taughtScores(head, input, catalog),
      applies: ({ paths: [learnt] }, { paths, lacking }) => {
        if (!learnt?.steps.every(isTaught)) return false;
        if (this.#patterns.has(pattern) || this.knows(pattern)) return true;
        // New words that clearly lead the parser to a predicate that no lesson covers are about that predicate.
        const covered = paths.find(({ steps }) => steps.every(isTaught))?.score ?? -Infinity;
        if ((paths[0]?.score ?? -Infinity) > Math.max(lacking, covered + CLEARLY)) return false;
        return learnt.steps.toReversed().every(meansTheSame);
      },
    };
  }

  /** Whether a question of this kind is to be answered with what its path leads to, as those taught were. */
  overrules(kind: QuestionKind, { path, familiar }: { path: readonly CatalogStep[]; familiar: boolean }): boolean {
    if (kind === "lookup") return false;
    const taughtKinds = this.fitted.kinds.get(path.at(-1)?.key ?? "") ?? [];
    const sameForm = taughtKinds.some(
      (other) => other === kind || (YES_OR_NO.includes(other) && YES_OR_NO.includes(kind)),
    );
    if (this.intent(path)) return sameForm || kind === "count" || kind === "check";
    return familiar && sameForm;
  }
}
