import { WIDE } from "./join-lines.js";
import { endsInStop, endsInTitle, endsSentence, firstSentenceEnd } from "./sentence-ends.js";

export interface MeasuredLine {
  /** Trimmed, and not empty. */
  readonly text: string;
  /** In columns: about one for a Latin letter, and two for a Chinese character. */
  readonly width: number;
}

const BULLET =
  /^(?:[-*+]\s|[•◦▪■●○◆‣\uf0a7\uf0b7]|[一二三四五六七八九十]+、|第[一二三四五六七八九十百\d]+[章节節条條]\s)/;
const NUMBERING =
  /^(?:\d{1,3}[.)](?:\s|(?=\p{Script=Han}))|\d{1,3}、|[(（](?:\d{1,2}|[a-z一二三四五六七八九十])[)）]|[a-z][.)]\s)/u;
const MARKED_HEADING = /^#{1,6}\s/;
const FIELD = /^[\p{L} ]{1,20}(?:: |：)\S/u;
/** A first word such as "iPhone" is a name, which may open a sentence. */
const LOWER_CASE = /^[("“]?\p{Ll}+(?![\p{L})])/u;
const OPENER = /^(?:The|An?|He|She|It|They|We|His|Her|Its|Their|This|These|There|In|On|At|After)\s/;
const UNFINISHED =
  /(?:[,，、(（“《]|\p{L}[-\u00ad]|\s(?:the|an?|of|in|on|at|to|by|for|from|with|as|and|or|&|is|was|are|were|its|his|their))$/u;
const UNFINISHED_CHINESE = /[在于於的和与與及是了为為由从從把被]$/;
const CONTINUATION = /^[,;)，。、；：）”》的]/;

/** In columns. Nobody wraps text narrower or wider. */
const NARROWEST = { latin: 30, chinese: 16 };
const WIDEST = 200;
/** How much of the width a wrapped line fills. Chinese breaks anywhere, so its margin is more even. */
const FILL = { latin: 0.8, chinese: 0.88 };
const LINES_IN_SENTENCE = 8;
const LINES_IN_LIST = 4;

/** Groups consecutive lines into passages: those that hard wraps join stay together. */
export function unwrapLines<Line extends MeasuredLine>(lines: readonly Line[]): Line[][] {
  const wraps = findWraps(lines);
  const groups: Line[][] = [];
  lines.forEach((line, index) => {
    if (wraps[index - 1]) groups.at(-1)?.push(line);
    else groups.push([line]);
  });
  return groups;
}

/** For each line, whether the next goes on from it. */
function findWraps(lines: readonly MeasuredLine[]): boolean[] {
  const texts = lines.map(({ text }) => text);
  const numberings = new Map<string | undefined, number>();
  for (const style of texts.map(numberingOf)) numberings.set(style, (numberings.get(style) ?? 0) + 1);
  // Case says nothing in notes typed without capitals or full stops.
  const isCased = texts.some((text) => !LOWER_CASE.test(text) || endsInStop(text));
  // The lines of prose do not all happen to start with a capital.
  const isList = texts.length >= LINES_IN_LIST && texts.every((text) => /^\p{Lu}.*\p{Ll}/u.test(text));

  const wraps: boolean[] = [];
  for (const [index, text] of texts.entries()) {
    const next = texts[index + 1];
    wraps.push(next !== undefined && goesOn(text, next, index));
  }
  return wraps;

  function goesOn(text: string, next: string, index: number): boolean {
    if (MARKED_HEADING.test(text) || MARKED_HEADING.test(next) || BULLET.test(next)) return false;
    // A number with none like it around may be the last word of a sentence.
    if (NUMBERING.test(next) && (numberings.get(numberingOf(next)) !== 1 || endsInStop(text) || /[:：]$/.test(text)))
      return false;
    if (text.includes("\t") && next.includes("\t")) return false;
    if (UNFINISHED.test(text) || endsInTitle(text) || CONTINUATION.test(next)) return true;
    const followsWrap = wraps[index - 1] === true;
    if (endsSentence(text)) return (followsWrap && isFull(lines, index)) || isAfterAbbreviation(text, next);
    if (isCased && LOWER_CASE.test(next)) return true;
    if (isList || OPENER.test(next) || (FIELD.test(text) && FIELD.test(next))) return false;
    if (!followsWrap && ((isTitleCase(text) && /\p{Ll}/u.test(next)) || !reachesStop(texts, index + 1))) return false;
    return isFull(lines, index) || UNFINISHED_CHINESE.test(text);
  }

  function isAfterAbbreviation(text: string, next: string): boolean {
    return text.endsWith(".") && LOWER_CASE.test(next) && !LOWER_CASE.test(texts[0] ?? "");
  }
}

/** Whether the next line's first word would have run past the margin that the lines around keep. */
function isFull(lines: readonly MeasuredLine[], index: number): boolean {
  const [line, next] = lines.slice(index, index + 2);
  if (!line || !next || line.width > WIDEST) return false;
  const script = WIDE.test(line.text) ? "chinese" : "latin";
  const around = lines.slice(Math.max(0, index - 2), index + 3);
  const margin = Math.max(NARROWEST[script], ...around.map(({ width }) => width));
  const reach = line.width + 1 + (/^[!-~\u00c0-\u024f]+/.exec(next.text)?.[0].length ?? 1);
  if (reach >= FILL[script] * margin) return true;
  // Some editors wrap Chinese by the count of characters, whatever their width.
  return (
    script === "chinese" && margin > NARROWEST.chinese && around.every(({ text }) => text.length <= line.text.length)
  );
}

/** The style of a line's number, the same for every item of a list. */
function numberingOf(text: string): string | undefined {
  return NUMBERING.exec(text)?.[0].trim().replace(/\d+/, "1").replace(/\p{L}/u, "a");
}

function reachesStop(texts: readonly string[], from: number): boolean {
  const ahead = texts.slice(from, from + LINES_IN_SENTENCE);
  return ahead.some(
    (text, offset) => firstSentenceEnd(text) !== undefined || (from + offset === texts.length - 1 && endsInStop(text)),
  );
}

function isTitleCase(text: string): boolean {
  return (
    /\p{Lu}/u.test(text) &&
    !WIDE.test(text) &&
    !/,|(?:^|\s)(?!(?:an?|the|of|in|on|at|to|for|and|or|with)\s)\p{Ll}/u.test(text)
  );
}
