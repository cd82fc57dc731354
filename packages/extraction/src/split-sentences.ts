import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initSync, segment } from "sentencex-wasm";
import { hasChinese } from "#facts";
import type { Document } from "#readers";

// The native build has binaries for few platforms.
initSync({ module: readFileSync(createRequire(import.meta.url).resolve("sentencex-wasm/sentencex_wasm_bg.wasm")) });

export interface Sentence {
  readonly text: string;
  /** The UTF-16 offset in the document's text. */
  readonly start: number;
  readonly page?: number | undefined;
}

/** No sentence begins like this, so the full stop before it ended an abbreviation. */
const CONTINUATION = /^[,;:)\p{Ll}](?!\p{Lu})/u;
const INITIAL = /(?:^|[\s(\p{Script=Han}])(?:\p{L}|Dr|Mr|Ms|Mrs|St) ?\.\s*$/u;
/** The library takes these for abbreviations even where they end a sentence. */
const AFTER_FIRM = /(?<=\b(?:Ltd|Inc|Co|Corp|Bros|S\.A|U\.S|U\.K)\.\s+)(?=(?:He|She|It|The|They|His|Her|Its|In)\s)/;

function splitPassage(text: string): string[] {
  const parts: string[] = [];
  // The English rules know Chinese stops too.
  for (const part of segment("en", text.toWellFormed()) as string[]) {
    const tail = parts.at(-1)?.slice(-12) ?? "";
    const goesOn = INITIAL.test(tail) || (/[.!?]\s*$/.test(tail) && !hasChinese(tail) && CONTINUATION.test(part));
    parts.push(goesOn ? `${parts.pop()}${part}` : part);
  }
  return parts.flatMap((part) => part.split(AFTER_FIRM));
}

export function splitSentences({ passages }: Pick<Document, "passages">): Sentence[] {
  return passages.flatMap(({ text: passage, start: offset, page }) => {
    const whole = passage.toWellFormed();
    let cursor = 0;
    return splitPassage(passage).flatMap((part) => {
      const text = part.trim();
      if (!/[\p{L}\p{N}]/u.test(text)) return [];
      const start = whole.indexOf(text, cursor);
      cursor = start + text.length;
      return [{ text, start: offset + start, page }];
    });
  });
}

/** Text without the line breaks of its layout. */
export function unwrap(text: string): string {
  return text.replace(/(?<=[\p{Script=Han}，、；：])\s*\n\s*(?=\p{Script=Han})|\u00ad/gu, "").replace(/\s+/g, " ");
}
