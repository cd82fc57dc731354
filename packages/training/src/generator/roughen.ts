import type { Random } from "../random.js";
import type { Grammar } from "./grammar.js";

function misspell(word: string, random: Random): string {
  const at = 1 + random.below(word.length - 2);
  const [letter, next] = [word.charAt(at), word.charAt(at + 1)];
  return word.slice(0, at) + random.pick([next, next + letter, letter + letter + next]) + word.slice(at + 2);
}

/** Makes a question look typed: an opening, dropped articles, a slip of the finger, any ending. */
export function roughen(question: string, grammar: Grammar, random: Random): string {
  let text = question.replace(/\s*[?？]$/, "");
  if (random.chance(grammar.language === "chinese" ? 0.25 : 0.07)) {
    text = grammar.say("polite", { Q: [text] }, random) ?? text;
  }
  if (random.chance(0.15)) text = text.replace(/\b(?:the|a) /g, (article) => (random.chance(0.6) ? "" : article));
  if (random.chance(0.25)) text = text.replaceAll("'s", random.pick([" 's", " 's", " 's", "s"]));
  if (random.chance(0.06))
    text = text.replace(/[a-z]{5,}/g, (word) => (random.chance(0.3) ? misspell(word, random) : word));
  return text.replace(/\}s\b/g, "}'s").replace("what 's", "what's") + (grammar.say("ending", {}, random) ?? "");
}
