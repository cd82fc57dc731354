import {
  nameTerms,
  parserInput,
  predicateText,
  QUESTION_KINDS,
  questionTerms,
  spansToTags,
  wordOverlap,
} from "#answering";
import type { Tokenizer } from "#models";
import type { Random } from "../random.js";
import type { Choice, Group } from "./example.js";

/** How often a hop's own predicate is withheld, so that the model learns to say that the graph lacks it. */
const WITHHELD = 0.1;
const MISSING_COLUMN = 0;

/** Tokenises and labels groups for `JointModel.losses`. Without names, the tagger trains alone. */
export async function buildBatch(
  groups: readonly Group[],
  { tokenizer, random, withNames }: { tokenizer: Tokenizer; random: Random; withNames: boolean },
): Promise<{ rows: object[]; names: (readonly number[])[]; mutual: number[] }> {
  const rows: object[] = [];
  const names: (readonly number[])[] = [];
  const mutual: number[] = [];
  for (const { predicates, examples, mutual: bothWays = [] } of groups) {
    const firstName = names.length;
    mutual.push(...bothWays.map((predicate) => firstName + predicate));
    for (const predicate of withNames ? predicates : []) {
      names.push((await parserInput(predicateText(predicate), tokenizer)).tensors.ids);
    }
    const terms = predicates.map(({ name }) => nameTerms(name));
    const column = ({ predicate, inverse }: Choice): number => 2 * (firstName + predicate) + (inverse ? 2 : 1);
    for (const { text, mentions, kind, hops, depths = [] } of examples) {
      const { tensors, units } = await parserInput(text, tokenizer);
      const question = questionTerms(text, mentions[0]);
      const wordsOfHop = (hop: number): number[] => {
        const own = Math.min(...depths.filter((depth) => depth >= hop));
        return tensors.unitPieces.filter((_, unit) => {
          const { start = 0, end = 0 } = units[unit] ?? {};
          return start < end && depths[start] === own;
        });
      };
      rows.push({
        ...tensors,
        tags: spansToTags(units, mentions),
        kind: QUESTION_KINDS.indexOf(kind),
        firstName,
        overlaps: terms.map((name) => wordOverlap(name, question)),
        hops: hops.toReversed().map(({ gold, rivals }, fromEnd) => {
          const target = random.chance(WITHHELD) ? MISSING_COLUMN : column(gold);
          const allowed = [MISSING_COLUMN, target, ...rivals.map(column)];
          const weights = [1, 1, ...rivals.map(({ weight = 1 }) => weight)];
          return { gold: target, allowed, weights, words: wordsOfHop(hops.length - fromEnd) };
        }),
      });
    }
  }
  return { rows, names, mutual };
}
