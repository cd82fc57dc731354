import { z } from "zod";
import { normaliseName, replaceSpan, type Span } from "#facts";

const intent = z.object({ name: z.string(), slot: z.string() });
export type Intent = z.infer<typeof intent>;

/** One taught question. It holds nothing of the model, so it outlasts any change of model. */
export const lesson = z.object({
  text: z.string(),
  subject: z.object({ start: z.number(), end: z.number() }),
  /** The paths that give its answers, as step keys. Fitting decides which one it means. */
  paths: z.array(z.array(z.string())),
  intent: intent.optional(),
});
export type Lesson = z.infer<typeof lesson>;

export const SUBJECT_MARK = "\uFFFC";

/** The question with a mark for its subject, and without its closing punctuation. */
export function patternOf(text: string, subject: Span): string {
  return normaliseName(replaceSpan(text, subject, SUBJECT_MARK)).replace(/[\s?.!。]+$/, "");
}

/** Teaching a wording again replaces what was taught for it before. */
export function mergeLessons(earlier: readonly Lesson[], later: readonly Lesson[]): Lesson[] {
  const replaced = new Set(later.map(({ text, subject }) => patternOf(text, subject)));
  return [...earlier.filter(({ text, subject }) => !replaced.has(patternOf(text, subject))), ...later];
}
