import { createRequire } from "node:module";
import { distance } from "fastest-levenshtein";
import type * as PinyinPro from "pinyin-pro";
import { hasChinese } from "#facts";

/** Words that tell apart the members of a series, so that one wrong letter names something else. */
const NUMBERING = /\d|^[ivx]+$|^[零〇一二两三四五六七八九十上中下]$/;

function sound(text: string): string {
  // Loaded on first use: its dictionary is large, and few questions need it.
  const { pinyin } = createRequire(import.meta.url)("pinyin-pro") as typeof PinyinPro;
  return pinyin(text, { toneType: "none" });
}

function isSlip(typed: string, word: string): boolean {
  const length = Math.max(typed.length, word.length);
  const edits = distance(typed, word);
  const sameLetters = typed.split("").sort().join("") === word.split("").sort().join("");
  // In a short word, one letter for another usually makes another name: Iran and Iraq, John and Joan.
  if (edits === 1) return length >= (typed.length === word.length ? 6 : 4);
  return edits === 2 && length >= (sameLetters ? 4 : 10);
}

/** Whether the typed words are a small slip away from a name's. */
export function isTypo(typed: readonly string[], name: readonly string[]): boolean {
  const numbering = (words: readonly string[]): string => words.filter((word) => NUMBERING.test(word)).join(" ");
  if (numbering(typed) !== numbering(name)) return false;
  const [typedKey, key] = [typed.join(""), name.join("")];
  if (hasChinese(key)) {
    // One character in a short name makes another name (北京大学, 南京大学), unless an input method chose it by its sound.
    return distance(typedKey, key) === 1 && (key.length >= 7 || (key.length >= 3 && sound(typedKey) === sound(key)));
  }
  if (typed.length !== name.length) return key.length >= 10 && distance(typedKey, key) === 1;
  const changed = typed.flatMap((word, index) => (word === name[index] ? [] : [[word, name[index] ?? ""] as const]));
  const longName = key.length >= 12 && name.length >= 3 && distance(typedKey, key) === 1;
  return longName || (changed.length <= 2 && changed.every(([word, own]) => isSlip(word, own)));
}

/** Whether the typed words are a part of a name: a run of its words, or its first and last with some left out. */
export function isPart(typed: readonly string[], name: readonly string[]): boolean {
  const key = typed.join("");
  if (key.length < (hasChinese(key) ? 2 : 3) || /^[\d ]+$/.test(key)) return false;
  if (` ${name.join(" ")} `.includes(` ${typed.join(" ")} `)) return true;
  const matched = name.reduce((count, word) => count + Number(word === typed[count]), 0);
  return matched === typed.length && typed[0] === name[0] && typed.at(-1) === name.at(-1);
}
