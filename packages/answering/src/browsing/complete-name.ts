import { hasChinese } from "#facts";
import { type Lexicon, wordsOf } from "#linking";

export interface Completion {
  /** The UTF-16 offset from which `name` replaces the rest of the text. */
  readonly start: number;
  readonly name: string;
  readonly labels: readonly string[];
}

const WORDS_BACK = 8;
const MOST = 8;

/** The names that the end of the text may be the beginning of, by the longest such ending. */
export function completeName(text: string, lexicon: Lexicon): Completion[] {
  for (const { start } of wordsOf(text).slice(-WORDS_BACK)) {
    const typed = text.slice(start);
    if (typed.trim().length < (hasChinese(typed) ? 2 : 3)) break;
    const found = lexicon.startingWith(typed, MOST);
    if (found.length > 0) return found.map(({ name, entity }) => ({ start, name, labels: entity.labels }));
  }
  return [];
}
