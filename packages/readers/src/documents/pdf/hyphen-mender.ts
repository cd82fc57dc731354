const COMPOUND = /\p{L}+(?:-\p{L}+)+/gu;
const BROKEN_END = /([\p{L}\d-]+)([-\u2010\u00ad–])$/u;
const FIRST_WORD = /^[\p{L}\d]+/u;

/**
 * Gives a function that joins each line ending in a hyphen to the next.
 * The document's own lines tell "well-/known" from "com-/pany", where it has the word elsewhere.
 */
export function hyphenMender(document: readonly string[]): (lines: readonly string[]) => string[] {
  const compounds = new Set(document.flatMap((line) => line.toLowerCase().match(COMPOUND) ?? []));

  function isOneWord(head: string, tail: string): boolean {
    const isSameCase = /^\p{L}*\p{Ll} \p{Ll}|^\p{Lu}+ \p{Lu}+$/u.test(`${head} ${tail}`);
    return isSameCase && !compounds.has(`${head}-${tail}`.toLowerCase());
  }

  return (lines) => {
    const mended: string[] = [];
    lines.forEach((line, index) => {
      const [, head, hyphen] = BROKEN_END.exec(lines[index - 1] ?? "") ?? [];
      const tail = FIRST_WORD.exec(line)?.[0];
      // "pre- and post-war" keeps its space.
      if (!head || !tail || /^(?:and|or)$/.test(tail)) return void mended.push(line);
      const last = mended.pop() ?? "";
      const isBreak = hyphen === "\u00ad" || (hyphen !== "–" && isOneWord(head, tail));
      mended.push((isBreak ? last.slice(0, -1) : last) + line);
    });
    return mended;
  };
}
