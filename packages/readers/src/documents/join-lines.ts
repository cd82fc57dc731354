/** Chinese characters and their punctuation: two columns wide, and written with no spaces. */
export const WIDE = /[\p{Script=Han}\u3001-\u30ff\uff01-\uff60]/u;

const UNSPACED_BREAK = new RegExp(`(?<=${WIDE.source})\n|\n(?=${WIDE.source})`, "gu");

/** Undoes the wrapping of trimmed lines. */
export function joinLines(lines: readonly string[]): string {
  return lines.join("\n").replace(UNSPACED_BREAK, "").replaceAll("\n", " ");
}
