import { Tokenizer as NativeTokenizer } from "tokenizers";

export interface Piece {
  readonly id: number;
  /** UTF-16 offsets into the text. The encoder's own marks are empty. */
  readonly start: number;
  readonly end: number;
}

export interface Tokenizer {
  /** With the encoder's marks at both ends. Nothing is cut. */
  encode(text: string): Promise<Piece[]>;
  idOf(piece: string): number | undefined;
}

/** The UTF-16 offset of each code point, and of the end. */
function utf16Offsets(text: string): number[] {
  const offsets = [0];
  let offset = 0;
  for (const character of text) offsets.push((offset += character.length));
  return offsets;
}

/** Takes the contents of a Hugging Face `tokenizer.json`. */
export function createTokenizer(json: string): Tokenizer {
  const native = NativeTokenizer.fromString(json);
  native.disablePadding();
  native.disableTruncation();
  return {
    async encode(text) {
      const encoding = await native.encode(text.toWellFormed());
      const units = utf16Offsets(text);
      const offsets = encoding.getOffsets();
      return encoding.getIds().map((id, index) => {
        const [start = 0, end = 0] = offsets[index] ?? [];
        return { id, start: units[start] ?? text.length, end: units[end] ?? text.length };
      });
    },
    idOf: (piece) => native.tokenToId(piece) ?? undefined,
  };
}
