const STOP = /[.!?。！？][\p{Pe}\p{Pf}"']*(?:\[\d+\])*/gu;
const FINAL_STOP = new RegExp(`${STOP.source}$`, "u");
const TITLE = /\b(?:Mrs?|Ms|Dr|Prof|Rev|Gen|Gov|Sen|Rep|Capt|Col|Lt|Sgt|Mt|Fig|No|Vol|vs|cf|e\.g|i\.e)\.$/;
const ABBREVIATION = /(?:(?<!\p{L})\p{Lu}|\b(?:Inc|Ltd|Co|Corp|Bros|Jr|Sr|St|al|Jan|Feb|Aug|Sept?|Oct|Nov|Dec))\.$/u;

/** Enough to hold any ending, so that a long line is not searched whole. */
const TAIL = 24;

/** Whether the text ends in a full stop or its like, be it only that of an abbreviation. */
export function endsInStop(text: string): boolean {
  return FINAL_STOP.test(text.slice(-TAIL));
}

/** Whether the text ends in an abbreviation, such as "Dr.", that never ends a sentence. */
export function endsInTitle(text: string): boolean {
  return TITLE.test(text.slice(-TAIL));
}

/** False where it is in doubt, as after "Inc." or an initial. */
export function endsSentence(text: string): boolean {
  return endsInStop(text) && !endsInTitle(text) && !ABBREVIATION.test(text.slice(-TAIL));
}

/** The UTF-16 offset after the first sentence that surely ends in the line. */
export function firstSentenceEnd(line: string): number | undefined {
  for (const { 0: stop, index } of line.matchAll(STOP)) {
    const end = index + stop.length;
    const standsClear = /^[。！？]/.test(stop) || /^(?:$|\s+[^\s\p{Ll}\d])/u.test(line.slice(end));
    if (standsClear && endsSentence(line.slice(0, end))) return end;
  }
  return undefined;
}
