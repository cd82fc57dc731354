import { MASKED_NAME } from "#answering";
import type { Random } from "../random.js";
import type { Language } from "./grammar.js";

/** Names of all sorts of things. They are drawn without regard to type, so that a name says nothing about the path. */
export type NamePool = Readonly<Record<Language, readonly string[]>>;

function code(random: Random): string {
  const letters = Array.from({ length: random.below(4) }, () => String.fromCharCode(65 + random.below(26))).join("");
  return letters + (letters && random.pick(["-", "", " "])) + String(random.below(10 ** (2 + random.below(4))));
}

export function drawName(pool: NamePool, own: readonly string[], language: Language, random: Random): string {
  const other = language === "english" ? "chinese" : "english";
  const names = random.weighted([
    [70, pool[language]],
    [language === "chinese" ? 9 : 2, pool[other]],
    [own.length > 0 ? 12 : 0, own],
    [10, [MASKED_NAME]],
    [3, [code(random)]],
  ]);
  return random.pick(names);
}
