import { type Reading } from "#extraction";
import { overlaps } from "#facts";
import type { LabelledMention, LabelledText } from "./labelled-text.js";

const SURE = 0.6;

/**
 * Gives untyped names the types that a teacher sees in them, and adds the teacher's other names and pronouns. A model
 * trained on a few relations thus keeps its dates, types and references.
 */
export function fillGaps(labelled: LabelledText, { mentions: found }: Reading): LabelledText {
  const pronounOf = (she: number | undefined): LabelledMention["pronoun"] =>
    she === undefined || Math.abs(she - 0.5) < 0.4 ? undefined : she > 0.5 ? "she" : "he";
  const typed = labelled.mentions.map((mention) => {
    const seen = found.find((other) => overlaps(other, mention));
    return { ...mention, type: seen?.type, pronoun: pronounOf(seen?.she) };
  });
  const others = found
    .filter((other) => other.confidence >= SURE && !typed.some((mention) => overlaps(other, mention)))
    .map(({ start, end, type, she }) => ({ start, end, type, pronoun: pronounOf(she), entity: -1 - start }));
  return { ...labelled, mentions: [...typed, ...others] };
}
