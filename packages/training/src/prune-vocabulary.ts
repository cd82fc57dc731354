import { z } from "zod";
import { hasChinese } from "#facts";
import { createTokenizer } from "#models";

/** `<s>`, `<pad>`, `</s>` and `<unk>` keep their ids, which the rest of the tokenizer's file refers to. */
const SPECIAL_PIECES = 4;
const USUAL_LETTER =
  /^▁?[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Hiragana}\p{Script=Katakana}\p{P}\p{N}\p{Sc}\p{Sm}]?$/u;

const unigram = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.number() })),
  model: z.looseObject({ type: z.literal("Unigram"), vocab: z.array(z.tuple([z.string(), z.number()])) }),
});

export interface Pruning {
  readonly size: number;
  /** What is done to text before the model sees it. */
  readonly fold: (text: string) => string;
  /** Text by which to choose the pieces. */
  readonly corpus: () => Promise<readonly string[]>;
}

export interface Vocabulary {
  /** The contents of `tokenizer.json`. */
  readonly tokenizer: string;
  /** The encoder's own ids of the pieces that are left. */
  readonly keptPieces?: readonly number[];
}

/**
 * Cuts a multilingual vocabulary down to English and Chinese as the model sees them.
 * Single letters stay, so that any other text still tokenises. A small vocabulary is left whole.
 */
export async function pruneVocabulary(json: string, { size, fold, corpus }: Pruning): Promise<Vocabulary> {
  const file = unigram.safeParse(JSON.parse(json)).data;
  if (!file || file.model.vocab.length <= size) return { tokenizer: json };

  const counts = new Float64Array(file.model.vocab.length);
  const full = createTokenizer(json);
  for (const text of await corpus()) {
    for (const { id } of await full.encode(fold(text))) counts[id] = (counts[id] ?? 0) + 1;
  }
  const worth = file.model.vocab.map(([piece, logProbability], id) => {
    if (id < SPECIAL_PIECES) return Number.MAX_VALUE;
    if (fold(piece) !== piece) return -Number.MAX_VALUE;
    if (hasChinese(piece) || USUAL_LETTER.test(piece)) return 1e9;
    return (counts[id] ?? 0) * 100 + logProbability - (/^[▁ -~]+$/.test(piece) ? 0 : 1e9);
  });
  const keptPieces = [...worth.keys()]
    .sort((a, b) => (worth[b] ?? 0) - (worth[a] ?? 0))
    .slice(0, size)
    .sort((a, b) => a - b);
  const pruned = {
    ...file,
    added_tokens: file.added_tokens.filter(({ id }) => id < SPECIAL_PIECES),
    model: { ...file.model, vocab: keptPieces.map((id) => file.model.vocab[id]) },
  };
  return { tokenizer: JSON.stringify(pruned), keptPieces };
}
