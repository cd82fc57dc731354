import { normaliseName } from "./normalise-name.js";

/** The words of a predicate or a label: `DIRECTED_BY`, `directedBy` and `Directed by` all give `directed by`. */
export function schemaWords(name: string): string {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1 $2");
  return normaliseName(spaced.replace(/[._/:-]+/g, " ")) || name;
}
