import { z } from "zod";
import type { Span } from "#facts";
import { dot } from "#models";
import type { Catalog } from "../catalog.js";
import { type Parse, type Parser, QUESTION_KINDS, questionTerms } from "../parser/index.js";
import { likeliestKind } from "../planning/check-form.js";
import { parseAround } from "../planning/find-subjects.js";
import { type HopScores, scoreHops } from "../planning/hop-scores.js";
import { fitHead } from "./fit-head.js";
import { type Lesson, patternOf } from "./lessons.js";
import { type HeadInput, storedHead, storedMap, storedVector } from "./taught-head.js";
import { wordingFeatures } from "./wording-features.js";

/** What is learnt from the lessons with one parser. */
export const fitted = z.object({
  parser: z.string(),
  head: storedHead,
  /** For each taught step, hop vectors that cover the ways it was asked for. */
  examples: storedMap(z.array(storedVector)),
  /** For each taught last step, the kinds that the parser took its questions for. */
  kinds: storedMap(z.array(z.enum(QUESTION_KINDS))),
});
export type Fitted = z.output<typeof fitted>;

const MAX_EXAMPLES = 40;
const SAME_MEANING = 0.95;

export function headInput(text: string, subject: Span, parse: Parse, untaught: HopScores): HeadInput {
  const vectors = parse.hops.map(({ vector }) => {
    const length = Math.sqrt(dot(vector, vector));
    return vector.map((value) => value / length);
  });
  return { features: wordingFeatures(patternOf(text, subject)), vectors, untaught };
}

export async function fitLessons(lessons: readonly Lesson[], parser: Parser, catalog: Catalog): Promise<Fitted> {
  const exercises = [];
  for (const { text, subject, paths: keys } of lessons) {
    // A lesson on a predicate that has since left the graph is kept, and waits for it to return.
    const paths = keys
      .map((path) => path.flatMap((key) => catalog.step(key) ?? []))
      .filter((path, index) => path.length === keys[index]?.length);
    const first = paths.length > 0 ? await parser.parse(text) : undefined;
    if (!first) continue;
    const { parse } = await parseAround(text, subject, first, parser);
    const untaught = scoreHops(parse, questionTerms(text, subject), catalog, parser.manifest.temperature);
    exercises.push({ input: headInput(text, subject, parse, untaught), paths, kind: likeliestKind(parse) });
  }
  const { head, paths } = await fitHead(exercises, catalog);

  const examples: Fitted["examples"] = new Map();
  const kinds: Fitted["kinds"] = new Map();
  for (const [index, { input, kind }] of exercises.entries()) {
    for (const [fromEnd, { key }] of (paths[index] ?? []).toReversed().entries()) {
      const [known, vector] = [examples.get(key) ?? [], input.vectors[fromEnd]];
      if (vector && known.length < MAX_EXAMPLES && known.every((other) => dot(other, vector) < SAME_MEANING)) {
        examples.set(key, [...known, vector]);
      }
      if (fromEnd === 0) kinds.set(key, [...new Set(kinds.get(key)).add(kind)]);
    }
  }
  return { parser: parser.manifest.id, head, examples, kinds };
}
