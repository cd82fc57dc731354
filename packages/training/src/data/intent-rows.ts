import { z } from "zod";
import type { TextFile } from "#answering";
import { AskgraphError, type Span } from "#facts";
import type { Choice, Example, Group, GroupSource } from "../parser/example.js";

const rowSchema = z.tuple([z.string().min(1), z.string().min(1), z.string()]);
const MAX_RIVALS = 30;

export interface IntentRow {
  readonly text: string;
  readonly intent: string;
  readonly mentions: readonly Span[];
}

/** Tags stand one to a character, as Keras-Bert-Kbqa writes them, or one to a word. */
function mentionsOf(text: string, tags: readonly string[]): Span[] | string {
  const [characters, words] = [/./gsu, /\S+/g].map((unit) => [...text.matchAll(unit)]);
  const units = [characters, words].find((candidates) => candidates?.length === tags.length);
  if (!units) return `it has ${tags.length} tags for ${characters?.length} characters or ${words?.length} words`;
  const mentions: Span[] = [];
  for (const [position, { index, 0: unit }] of units.entries()) {
    const tag = tags[position] ?? "";
    if (tag === "O") continue;
    if (!/^[BIMES](?:-|$)/.test(tag)) return `"${tag}" is not a tag. Use O, B-slot, I-slot or S-slot`;
    const continues = /^[IME]/.test(tag) && position > 0 && tags[position - 1] !== "O";
    mentions.push({ start: (continues ? mentions.pop()?.start : undefined) ?? index, end: index + unit.length });
  }
  return mentions;
}

/** Reads a JSON array of `[text, intent, tags]`, and names the first record that is wrong. */
export function parseIntentRows({ name, text }: TextFile): IntentRow[] {
  let records: unknown[];
  try {
    records = z.array(z.unknown()).min(1).parse(JSON.parse(text));
  } catch (cause) {
    throw new AskgraphError("bad_input", `${name} is not a JSON array of [text, intent, tags] rows.`, { cause });
  }
  return records.map((record, index) => {
    const [question, intent = "", tags = ""] = rowSchema.safeParse(record).data ?? [];
    const mentions = question ? mentionsOf(question, tags.trim().split(/\s+/)) : "it is not [text, intent, tags]";
    if (typeof mentions === "string")
      throw new AskgraphError("bad_input", `${name}, record ${index + 1}: ${mentions}.`);
    return { text: question ?? "", intent, mentions };
  });
}

/** An intent is taken as a predicate's name, and `^name` as its inverse. */
export function intentGroup(rows: readonly IntentRow[], intents: readonly string[]): Group {
  const names = [...new Set(intents.map((intent) => intent.replace(/^\^/, "")))];
  const choiceOf = (intent: string): Choice => ({
    predicate: names.indexOf(intent.replace(/^\^/, "")),
    inverse: intent.startsWith("^"),
  });
  const examples = rows.map(({ text, mentions, intent }): Example => {
    const rivals = intents.filter((other) => other !== intent).map(choiceOf);
    return { text, mentions, kind: "lookup", hops: [{ gold: choiceOf(intent), rivals }] };
  });
  return { predicates: names.map((name) => ({ name })), examples };
}

export function intentsOf(rows: readonly IntentRow[]): string[] {
  return [...new Set(rows.map(({ intent }) => intent))];
}

export function intentGroups(rows: readonly IntentRow[]): GroupSource {
  const intents = intentsOf(rows);
  return (random) => {
    const drawn = Array.from({ length: 12 }, () => random.pick(rows));
    return intentGroup(drawn, [...new Set([...intentsOf(drawn), ...random.shuffle(intents).slice(0, MAX_RIVALS)])]);
  };
}
