import type { EncodedSentence, Unit } from "./encode-sentence.js";

export type PfnInputName = "ids" | "pieceMask" | "firstPieces" | "lastPieces" | "unitIds" | "shapes" | "unitMask";

/** A stretch of a sentence that the model reads at once. */
export interface Window {
  readonly units: readonly Unit[];
  /** Whether the sentence goes on before and after it. */
  readonly cut: readonly [before: boolean, after: boolean];
  readonly tensors: Readonly<Record<PfnInputName, readonly number[]>>;
}

/** The model has seen few texts longer than this, and reads their ends badly. Those get shorter windows. */
const MOST_PIECES_WHOLE = 128;
const PIECES_A_WINDOW = 80;
const MOST_UNITS = 224;
/** The longest name, in units, that the entity table has a cell for. */
export const MAX_SPAN = 28;

/** Windows overlap by half, so any two names within 40 word pieces of each other are read together. */
export function windowsOf({ pieces, units }: EncodedSentence): Window[] {
  const windows: Window[] = [];
  const most = pieces.length <= MOST_PIECES_WHOLE ? MOST_PIECES_WHOLE : PIECES_A_WINDOW;
  const at = (index: number): Unit => units[index] as Unit;
  for (let from = 0, to = 0; to < units.length; from = Math.ceil((from + to) / 2)) {
    const offset = from === 0 ? 1 : at(from).first;
    to = from + 1;
    while (to < units.length && to - from < MOST_UNITS && at(to).last - offset < most) to++;
    const own = units.slice(from, to);
    const ids = [pieces[0] ?? 0, ...pieces.slice(offset, at(to - 1).last + 1), pieces.at(-1) ?? 0];
    windows.push({
      units: own,
      cut: [from > 0, to < units.length],
      tensors: {
        ids,
        pieceMask: ids.map(() => 1),
        firstPieces: own.map(({ first }) => first - offset + 1),
        lastPieces: own.map(({ last }) => last - offset + 1),
        unitIds: own.map(({ id }) => id),
        shapes: own.map(({ shape }) => shape),
        unitMask: own.map(() => 1),
      },
    });
  }
  return windows;
}
