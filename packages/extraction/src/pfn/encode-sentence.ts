import { hasChinese, simplifyChinese, type Span } from "#facts";
import type { Piece, Tokenizer } from "#models";

/** What the tables index: a word, a run of digits, a Chinese character or a sign. No name starts or ends inside one. */
export interface Unit extends Span {
  /** Positions in `pieces`. */
  readonly first: number;
  readonly last: number;
  /** The id of its own character or last piece, as a piece may hold several units. */
  readonly id: number;
  /** Four bits: it starts inside a piece, ends inside one, follows a space, is capitalised. */
  readonly shape: number;
}

export interface EncodedSentence {
  /** With the encoder's marks at both ends. */
  readonly pieces: readonly number[];
  readonly units: readonly Unit[];
}

/** Emoji are left out: the model has met none, and takes them into names. */
const UNIT =
  /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{M}\u00ad]){1,32}|\p{N}{1,32}|[^\s\p{C}\p{Emoji_Presentation}]/gu;
const OPENING = /[([$£“]$/;
const CLOSING = /^[,.;:!?)\]%”]/;

/** Spacing is made regular, so that wrapped lines and tokenised text look to the model like any other. */
function isSpaced(before: string, gap: string, word: string): boolean {
  if (before === "" || !/[\s\p{Emoji_Presentation}]/u.test(gap) || OPENING.test(before) || CLOSING.test(word))
    return false;
  return !(/[\r\n]/.test(gap) && (hasChinese(before) || hasChinese(word)));
}

export async function encodeSentence(text: string, tokenizer: Tokenizer): Promise<EncodedSentence> {
  let seen = "";
  let previous = { word: "", end: 0 };
  const words = Array.from(text.matchAll(UNIT), ({ index: start, 0: written }) => {
    const word = simplifyChinese(written).replaceAll("\u00ad", "") || written;
    const spaced = isSpaced(previous.word, text.slice(previous.end, start), word);
    seen += spaced ? ` ${word}` : word;
    previous = { word, end: start + written.length };
    return { ...previous, start, spaced, from: seen.length - word.length, to: seen.length };
  });
  const pieces = await tokenizer.encode(seen);
  const at = (index: number): Piece => pieces[index] as Piece;
  const final = pieces.length - 2;
  let first = Math.min(1, final);
  const units = words.map(({ word, start, end, spaced, from, to }): Unit => {
    // A piece that is only the word-start mark shares the offsets of the next one.
    while (first < final && (at(first).end <= from || at(first + 1).start <= from)) first++;
    let last = first;
    while (last < final && at(last + 1).start < to) last++;
    const inside = Number(at(first).start < from - Number(spaced)) + 2 * Number(at(last).end > to);
    const shape = inside + 4 * Number(spaced) + 8 * Number(/^\p{Lu}/u.test(word));
    return { start, end, first, last, shape, id: (inside ? tokenizer.idOf(word) : undefined) ?? at(last).id };
  });
  return { pieces: pieces.map(({ id }) => id), units };
}
