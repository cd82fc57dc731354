import { hasChinese, normaliseName, type Span } from "#facts";
import type { Tokenizer } from "#models";

export type ParserInputName = "ids" | "unitPieces" | "unitIds" | "unitPlaces";

export interface ParserInput {
  readonly tensors: Readonly<Record<ParserInputName, readonly number[]>>;
  /** What the tagger tags: word pieces, but Chinese ones character by character, since names may end inside them. */
  readonly units: readonly Span[];
}

const [WHOLE, FIRST, MIDDLE, LAST] = [0, 1, 2, 3];

/** Applies the name normaliser character by character wherever that keeps offsets as they are. */
export function foldForModel(text: string): string {
  return text.replace(/[^a-z0-9 ]/gu, (character) => {
    const folded = normaliseName(character) || " ";
    return folded.length === character.length ? folded : character;
  });
}

export async function parserInput(text: string, tokenizer: Tokenizer): Promise<ParserInput> {
  const folded = foldForModel(text);
  const pieces = await tokenizer.encode(folded);
  const units: (Span & { piece: number; id: number; place: number })[] = [];
  for (const [piece, { id, start: rawStart, end }] of pieces.entries()) {
    const content = folded.slice(rawStart, end).trimStart();
    let start = end - content.length;
    // Where a word begins with a piece that is only the word-start mark, that piece claims the next one's character.
    const next = pieces[piece + 1];
    const isMark = next !== undefined && next.end > next.start && next.start < end;
    if (isMark || content === "") {
      if (piece === 0 || next === undefined) units.push({ start: 0, end: 0, piece, id, place: WHOLE });
    } else if (content.length === 1 || !hasChinese(content)) {
      units.push({ start, end, piece, id, place: WHOLE });
    } else {
      for (const character of content) {
        const place = start + character.length === end ? LAST : start + content.length === end ? FIRST : MIDDLE;
        units.push({ start, end: (start += character.length), piece, id: tokenizer.idOf(character) ?? id, place });
      }
    }
  }
  return {
    tensors: {
      ids: pieces.map(({ id }) => id),
      unitPieces: units.map(({ piece }) => piece),
      unitIds: units.map(({ id }) => id),
      unitPlaces: units.map(({ place }) => place),
    },
    units,
  };
}
