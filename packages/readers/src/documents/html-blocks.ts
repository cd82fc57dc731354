import { Parser } from "htmlparser2";
import { CELL_SEPARATOR, type Block } from "./document.js";
import { joinLines } from "./join-lines.js";
import { plainDocument } from "./plain-document.js";

const UNREAD = tags("script style noscript template title nav footer svg iframe select textarea button rt rp");
const UNREAD_ROLES = tags("navigation contentinfo");
const BLOCKS = tags(
  "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form " +
    "h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary ul",
);

/** Where several meet between two texts, the strongest holds: paragraphs in cells do not break up their row. */
const BOUNDARY = { none: 0, block: 1, cell: 2, row: 3 };

/** Holds the place of a cell's edge until the white space around it is gone. No text that is read contains it. */
const CELL_MARK = "\0";

export function htmlBlocks(html: string): Block[] {
  /** The source text of each block, in pieces that end at a forced line break. */
  const blocks: string[][] = [];
  const open: string[] = [];
  let unreadDepth = 0;
  let boundary = BOUNDARY.row;

  const append = (text: string) => {
    const pieces = blocks.at(-1);
    pieces?.push((pieces.pop() ?? "") + text);
  };
  const cross = (tag: string) => {
    if (unreadDepth === 0) boundary = Math.max(boundary, boundaryAt(tag));
  };
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        cross(tag);
        if (unreadDepth > 0 || isUnread(tag, attributes, open.at(-1))) unreadDepth++;
        else if (tag === "br") blocks.at(-1)?.push("");
        open.push(tag);
      },
      onclosetag(tag) {
        open.pop();
        if (unreadDepth > 0) unreadDepth--;
        cross(tag);
      },
      ontext(text) {
        if (unreadDepth > 0 || (boundary !== BOUNDARY.none && text.trim() === "")) return;
        if (boundary === BOUNDARY.cell) append(CELL_MARK);
        else if (boundary !== BOUNDARY.none) blocks.push([""]);
        boundary = BOUNDARY.none;
        if (open.at(-1) !== "pre") return append(text);
        const [first = "", ...rest] = text.split("\n");
        append(first);
        for (const line of rest) blocks.at(-1)?.push(line);
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  return blocks.flatMap(splitBlock);
}

/** A forced line break may end an item or merely wrap a sentence, just as in plain text. */
function splitBlock(pieces: readonly string[]): Block[] {
  const cells = pieces.map(collapseSpace).join("\n").split(CELL_MARK);
  const texts =
    cells.length > 1
      ? [cells.map((cell) => cell.trim()).join(CELL_SEPARATOR)]
      : plainDocument("", cells.join("")).passages.map(({ text }) => text);
  return texts.map((text) => ({ text: collapseSpace(text) }));
}

function collapseSpace(text: string): string {
  const lines = text.replace(/[\u00ad\u200b]/g, "").split(/[\r\n]/);
  return joinLines(lines.map((line) => line.replace(/\s+/g, " ").trim()).filter((line) => line !== ""));
}

function boundaryAt(tag: string): number {
  if (tag === "tr" || tag === "table") return BOUNDARY.row;
  if (tag === "td" || tag === "th") return BOUNDARY.cell;
  return BLOCKS.has(tag) ? BOUNDARY.block : BOUNDARY.none;
}

function isUnread(tag: string, attributes: Readonly<Record<string, string>>, parent: string | undefined): boolean {
  const { role = "", href = "", style = "" } = attributes;
  const isHidden = "hidden" in attributes || /display:\s*none/.test(style);
  const isCodeBlock = tag === "code" && parent === "pre";
  const isNoteLink = (parent === "sup" && href.startsWith("#")) || /^#(foot|end)note-ref-/.test(href);
  return UNREAD.has(tag) || UNREAD_ROLES.has(role) || isHidden || isCodeBlock || isNoteLink;
}

function tags(names: string): ReadonlySet<string> {
  return new Set(names.split(" "));
}
