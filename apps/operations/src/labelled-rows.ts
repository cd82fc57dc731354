import type { TextFile } from "#answering";

/** Whether it is a JSON array of `[text, intent, tags]`. A question can open with one bracket, around its subject. */
export function holdsLabelledRows({ text }: TextFile): boolean {
  return /^\s*\[\s*[[\]{"]/.test(text) && text.trimEnd().endsWith("]");
}
