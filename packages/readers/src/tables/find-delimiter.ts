import { commonest } from "./grid.js";

/** In order of preference: the later ones are more often found inside a field. */
const DELIMITERS = ["|||", "\t", ";", ",", "|"];

/** The delimiter that cuts the most lines into the same number of fields. */
export function findDelimiter(lines: readonly string[]): string {
  const rows = lines
    .join("\n")
    .replace(/(?<=^|[\t,;|] ?)"(?:[^"]|"")*"(?= *(?:$|[\t,;|]))/gm, "x")
    .split("\n")
    .filter((row) => row.trim() !== "");
  const scores = DELIMITERS.map((delimiter) => {
    const widths = rows.map((row) => row.split(delimiter).length);
    const cut = widths.filter((width) => width > 1);
    const usual = commonest(cut);
    if (widths[0] === 1 && cut.length < widths.length / 2) return 0;
    // The first line is most often the header, which holds no lists and no decimal commas.
    return cut.length + cut.filter((width) => width === usual).length + (widths[0] === usual ? 0.25 * rows.length : 0);
  });
  const best = Math.max(...scores);
  // A single column is cut at nothing, and a tab is least likely to turn up in it.
  return best === 0 ? "\t" : (DELIMITERS[scores.indexOf(best)] ?? ",");
}
