import { contains, groupBy, overlaps } from "#facts";
import { softmax } from "#models";
import type { ExtractorManifest, TypeLabel } from "../extractor-manifest.js";
import type { Unit } from "./encode-sentence.js";
import { CANDIDATE_CONFIDENCE, type FoundMention, type FoundRelation, type Reading } from "./reading.js";
import type { Window } from "./windows.js";

export type PfnOutputName = "spans" | "spanLogits" | "typeLogits" | "pairs" | "relationLogits";
type Labels = Pick<ExtractorManifest, "types" | "relations">;

export interface Cells {
  readonly mentions: FoundMention[];
  readonly relations: (Omit<FoundRelation, "subject" | "object"> & Record<"subject" | "object", FoundMention>)[];
}

const CANDIDATE_LOGIT = Math.log(CANDIDATE_CONFIDENCE / (1 - CANDIDATE_CONFIDENCE));
const LEAST_MENTION = 0.3;
/** A name inside another is kept only if both are likelier than not. Otherwise they are two guesses at one name. */
const LEAST_NESTED = 0.5;

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

function chooseType(logits: Float32Array, labels: readonly TypeLabel[]): Pick<FoundMention, "type" | "she"> {
  const shares = softmax([...logits]);
  const totals = new Map<string, number>();
  for (const [index, { name }] of labels.entries()) totals.set(name, (totals.get(name) ?? 0) + (shares[index] ?? 0));
  const [type, total] = [...totals].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const she = shares[labels.findIndex(({ name, pronoun }) => name === type && pronoun === "she")];
  return she === undefined ? { type } : { type, she: she / total };
}

/** Shares a batch's outputs out among its windows. */
export function readCells(
  { spans, spanLogits, typeLogits, pairs, relationLogits }: Record<PfnOutputName, Float32Array>,
  windows: readonly Window[],
  { types, relations }: Labels,
): Cells[] {
  const cells = windows.map((): Cells => ({ mentions: [], relations: [] }));
  const found = Array.from(spanLogits, (logit, index) => {
    const [row = 0, first = 0, last = 0] = spans.subarray(3 * index);
    const { units, cut } = windows[row] as Window;
    // A name at a cut may be only part of one. The next window has it whole.
    if ((cut[0] && first === 0) || (cut[1] && last === units.length - 1)) return undefined;
    const mention = {
      start: (units[first] as Unit).start,
      end: (units[last] as Unit).end,
      confidence: sigmoid(logit),
      ...chooseType(typeLogits.subarray(index * types.length, (index + 1) * types.length), types),
    };
    cells[row]?.mentions.push(mention);
    return { row, mention };
  });
  for (let cell = 0; cell < relationLogits.length; cell++) {
    const logit = relationLogits[cell] as number;
    if (logit < CANDIDATE_LOGIT) continue;
    const pair = Math.floor(cell / relations.length);
    const [subject, object] = [found[pairs[2 * pair] as number], found[pairs[2 * pair + 1] as number]];
    if (!subject || !object) continue;
    cells[subject.row]?.relations.push({
      subject: subject.mention,
      object: object.mention,
      relation: relations[cell % relations.length]?.name ?? "",
      confidence: sigmoid(logit),
    });
  }
  return cells;
}

const spanKey = ({ start, end }: FoundMention): string => `${start} ${end}`;
const byConfidence = (a: { confidence: number }, b: { confidence: number }): number => b.confidence - a.confidence;

function chooseMentions(candidates: readonly FoundMention[]): FoundMention[] {
  const kept: FoundMention[] = [];
  const byBlock = new Map<number, FoundMention[]>();
  for (const mention of candidates.filter(({ confidence }) => confidence >= LEAST_MENTION).sort(byConfidence)) {
    // Only neighbours are compared, as a "sentence" may be a whole file without a full stop.
    const block = mention.start >> 10;
    const rivals = [-1, 0, 1].flatMap((step) => byBlock.get(block + step) ?? []).filter((m) => overlaps(m, mention));
    const nests = (other: FoundMention): boolean => contains(other, mention) !== contains(mention, other);
    if (rivals.length > 0 && !(mention.confidence >= LEAST_NESTED && rivals.every(nests))) continue;
    kept.push(mention);
    byBlock.set(block, [...(byBlock.get(block) ?? []), mention]);
  }
  return kept.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** A name that ends in these keeps the full stop that it shares with its sentence. */
const ABBREVIATED = /(?:\b(?:Inc|Corp|Co|Bros|Jr|Sr)|\.\p{L})\.$/u;

/** The model wavers over whether a sentence's full stop belongs to its last name. Both spans are made one. */
function settleFullStop(text: string, mentions: readonly FoundMention[]): Map<FoundMention, FoundMention> {
  const last = text.endsWith(".")
    ? mentions.filter(({ start, end }) => end >= text.length - 1 && start < text.length - 1)
    : [];
  const end = text.length - Number(!ABBREVIATED.test(text.slice(-8)));
  return new Map(
    [...groupBy(last, ({ start }) => String(start)).values()].flatMap((rivals) => {
      const confidence = Math.min(
        1,
        rivals.reduce((sum, rival) => sum + rival.confidence, 0),
      );
      const one = { ...rivals[0], confidence, end: /\s/.test(text.at(-2) ?? "") ? rivals[0].end : end };
      return rivals.map((rival) => [rival, one] as const);
    }),
  );
}

/** Joins the windows of one sentence, settles rival spans, and adds what each fact implies. */
export function decodeSentence(
  text: string,
  windows: readonly Cells[],
  inverses: ReadonlyMap<string, string | undefined>,
): Reading {
  const candidates = windows.flatMap((cells) => cells.mentions);
  const settled = settleFullStop(text, candidates);
  const mentions = chooseMentions(candidates.map((mention) => settled.get(mention) ?? mention));
  const positions = new Map(mentions.map((mention, index) => [spanKey(mention), index]));
  const relations = windows
    .flatMap((cells) => cells.relations)
    .flatMap(({ relation, ...cell }): FoundRelation[] => {
      const [subject = -1, object = -1] = [cell.subject, cell.object].map((end) =>
        positions.get(spanKey(settled.get(end) ?? end)),
      );
      const confidence =
        cell.confidence * Math.sqrt((mentions[subject]?.confidence ?? 0) * (mentions[object]?.confidence ?? 0));
      if (subject === object || confidence < CANDIDATE_CONFIDENCE) return [];
      const inverse = inverses.get(relation);
      const implied =
        inverse === undefined ? [] : [{ subject: object, object: subject, relation: inverse, confidence }];
      return [{ subject, object, relation, confidence }, ...implied];
    })
    .sort(byConfidence);
  const distinct = groupBy(relations, ({ subject, object, relation }) => `${subject} ${object} ${relation}`);
  return { mentions, relations: Array.from(distinct.values(), ([best]) => best) };
}
