import type { TextFile } from "#answering";

/** Which model a labelled file is for, if it is JSON. A question can open with one bracket, around its subject. */
export function labelledFor({ text }: TextFile): "parser" | "extractor" | undefined {
  if (/^\s*(\[\s*)?\{\s*"/.test(text)) return "extractor";
  return /^\s*\[\s*[[\]"]/.test(text) && text.trimEnd().endsWith("]") ? "parser" : undefined;
}
