import { normaliseName, type Span } from "#facts";

export interface Word extends Span {
  /** Normalised. */
  readonly text: string;
}

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}`;
/** A character of a script that has no spaces, a run of other letters and digits (as in C++ and C#), or an emoji. */
const WORD = new RegExp(
  String.raw`[${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+[+#＋＃]*|\p{Emoji_Presentation}`,
  "gu",
);

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
    text: normaliseName(word),
  }));
}

/** Spacing and punctuation make no difference to a key, except between digits: 1.5 is not 15. */
export function extendKey(key: string, word: string): string {
  return /\d$/.test(key) && /^\d/.test(word) ? `${key} ${word}` : key + word;
}

/** The key under which a name is looked up. A name of punctuation alone is its own key. */
export function nameKey(name: string): string {
  return wordsOf(name).reduce((key, { text }) => extendKey(key, text), "") || normaliseName(name);
}
