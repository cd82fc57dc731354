import { Marked } from "marked";
import type { Block } from "./document.js";
import { htmlBlocks } from "./html-blocks.js";

/** YAML or TOML. A rule at the top of a file differs in having no key after it. */
const FRONT_MATTER = /^(---|\+\+\+) *\n(?=(?:#.*\n)*[^#\n]*[:=[])[^]*?\n(?:\1|\.\.\.) *(?=\n|$)/;
const FOOTNOTE_DEFINITION = /^\[\^[^\]\s]+\]:[ \t]*/gm;
const FOOTNOTE_MARK = /\[\^[^\]\s]+\]/g;
/** CommonMark leaves these stars in place where Chinese punctuation touches them, as in `**注意：**这`. */
const UNPARSED_BOLD = /\*\*(?=\S)([^*]+)\*\*/g;

const markdown = new Marked({ gfm: true });

export function markdownBlocks(source: string): Block[] {
  const body = source
    .replace(/\r\n?/g, "\n")
    .replace(FRONT_MATTER, "")
    .replace(FOOTNOTE_DEFINITION, "\n")
    .replace(FOOTNOTE_MARK, "");
  const blocks = htmlBlocks(markdown.parse(body, { async: false }));
  return blocks.map(({ text }) => ({ text: text.replace(UNPARSED_BOLD, "$1") }));
}
