import { hash } from "node:crypto";
import { schemaWords } from "#facts";
import { memoise } from "./memoise.js";

/** In code points. */
const LONGEST = 200;
const RESERVED_KEYS = new Set(["name", "aliases", "id"]);

export function isBookkeeping(token: string): boolean {
  return token.startsWith("_");
}

/** `Directed by` gives `directed_by`. It is never empty, never looks like bookkeeping, and is its own result. */
export const snakeCase = memoise((spelling) => {
  const words = schemaWords(spelling.replace(/[\p{Cc}\p{Cs}]/gu, " ")).match(/[^\s_]+/g) ?? ["unnamed"];
  const characters = Array.from(words.join("_"));
  if (characters.length <= LONGEST) return characters.join("");
  return characters.slice(0, LONGEST - 16).join("") + hash("sha256", characters.join("")).slice(0, 16);
});

export const relationshipType = memoise((predicate) => snakeCase(predicate).toUpperCase());

/** A column that is called `name`, `aliases` or `id` gets a trailing underscore, which leaves its words the same. */
export function propertyKey(predicate: string): string {
  const key = snakeCase(predicate);
  return RESERVED_KEYS.has(key) ? `${key}_` : key;
}

/** `tv series` gives `TvSeries`. Underscores stay where capitals alone would not show the words. */
export const labelOf = memoise((type) => {
  const snake = snakeCase(type);
  const words = snake.split("_").map((word) => word.replace(/^./u, (initial) => initial.toUpperCase()));
  return snakeCase(words.join("")) === snake ? words.join("") : words.join("_");
});
