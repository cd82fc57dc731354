import type { QuestionKind } from "#answering";
import { markPhrase, SECOND_NAME, SUBJECT } from "../parser/example.js";
import type { Random } from "../random.js";
import type { Grammar, Slots } from "./grammar.js";
import { condition, hopSlots, inLanguage, prefixed } from "./hop-slots.js";
import type { Hop, Schema } from "./schema.js";

interface Voice {
  readonly schema: Schema;
  readonly grammar: Grammar;
  readonly random: Random;
}

export function undoes(a: Hop, b: Hop): boolean {
  return a.relation === b.relation && a.inverse !== b.inverse;
}

/** The slots of the path's last hop, with a phrase for the hops before it. */
function lastHopSlots(path: readonly Hop[], voice: Voice): Slots | undefined {
  const [last] = path.slice(-1) as [Hop];
  const { grammar, random } = voice;
  if (path.length > 1) {
    const start = phrase(path.slice(0, -1), voice);
    return start === undefined ? undefined : hopSlots(last, markPhrase(start, path.length - 1), grammar.language);
  }
  const slots = hopSlots(last, SUBJECT, grammar.language);
  const named = random.chance(0.16) && grammar.say("named", { ...slots, N: [SUBJECT] }, random);
  return named ? hopSlots(last, named, grammar.language) : slots;
}

/** Says the last two hops as one: by a word of their own, such as "uncle", or by a form that takes both. */
function sayTwoHops(path: readonly Hop[], part: "Phrase" | "Question", voice: Voice): string | undefined {
  const { schema, grammar, random } = voice;
  const [first, second] = path.slice(-2);
  if (!first || !second) return undefined;
  const before = lastHopSlots(path.slice(0, -1), voice);
  const start = before?.S?.[0];
  if (!before || start === undefined) return undefined;
  const shortcut = schema.shortcuts.find(({ path: own }) => own.length === 2 && own[0] === first && own[1] === second);
  if (shortcut && random.chance(0.55)) {
    const whole = { ...second, ...shortcut, source: first.source, backRoles: [], inLinks: [], outLinks: [] };
    const slots = hopSlots(whole, start, grammar.language);
    return part === "Phrase" ? grammar.say("phrase", slots, random) : sayQuestion(slots, voice);
  }
  const again = undoes(first, second);
  if (!random.chance(again ? 0.7 : 0.1)) return undefined;
  const slots = { ...hopSlots(second, start, grammar.language), ...prefixed("first", before), again: condition(again) };
  if (part === "Question" && random.chance(0.75)) return grammar.say("twoHopQuestion", slots, random);
  const said = grammar.say("twoHopPhrase", slots, random);
  if (part === "Phrase" || said === undefined) return said;
  const { person, thing, entity } = hopSlots(second, start, grammar.language);
  return grammar.say("question", { person, thing, entity, P: [said] }, random);
}

function phrase(path: readonly Hop[], voice: Voice): string | undefined {
  const together = sayTwoHops(path, "Phrase", voice);
  if (together !== undefined) return together;
  const slots = lastHopSlots(path, voice);
  return slots && voice.grammar.say("phrase", slots, voice.random);
}

function withPhrase(slots: Slots, { grammar, random }: Voice): Slots {
  const said = grammar.say("phrase", slots, random);
  return { ...slots, P: said === undefined ? [] : [said] };
}

function sayQuestion(slots: Slots, voice: Voice): string | undefined {
  const { grammar, random } = voice;
  if (slots.ask?.length && random.chance(0.4)) return random.pick(slots.ask);
  return grammar.say("question", withPhrase(slots, voice), random);
}

/** What the kinds that go beyond one path need besides: a second name, a measure, a number. */
function extraSlots(last: Hop, { schema, grammar, random }: Voice): Slots {
  const onwards = schema.hops.filter((hop) => hop.source === last.target);
  const measures = onwards.filter(({ target }) => target === "number" || target === "date");
  const sides = onwards.filter(({ target }) => typeof target !== "string");
  return {
    N: [SUBJECT],
    M: [SECOND_NAME],
    year: [String(1900 + random.below(130))],
    digits: [String(random.below(10 ** (1 + random.below(4))))],
    measure: measures.flatMap(({ roles }) => inLanguage(roles, grammar.language)),
    ...(sides.length > 0 && prefixed("side", hopSlots(random.pick(sides), SUBJECT, grammar.language))),
  };
}

/** A question of this kind along the path, with marks for its names. Undefined when the schema lacks the words. */
export function composeQuestion(kind: QuestionKind, path: readonly Hop[], voice: Voice): string | undefined {
  const { grammar, random } = voice;
  const together = kind === "lookup" ? sayTwoHops(path, "Question", voice) : undefined;
  if (together !== undefined) return together;
  const slots = lastHopSlots(path, voice);
  if (slots === undefined) return undefined;
  if (kind === "lookup") return sayQuestion(slots, voice);
  if (kind === "check" && slots.check?.length && random.chance(0.8)) return random.pick(slots.check);
  const plain = sayQuestion(slots, voice);
  const extras = { ...extraSlots(path.at(-1) as Hop, voice), Q: plain === undefined ? [] : [plain] };
  return grammar.say(kind, { ...withPhrase(slots, voice), ...extras }, random);
}
