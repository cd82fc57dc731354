import pluralize from "pluralize";
import { hasChinese } from "#facts";
import { SUBJECT, withoutMarks } from "../parser/example.js";
import type { Language, Slots } from "./grammar.js";
import type { Hop } from "./schema.js";

const PREPOSITION = / (in|on|at|by|of|to|for|from|with|under)$/;

export function inLanguage(words: readonly string[], language: Language): string[] {
  return words.filter((word) => hasChinese(word) === (language === "chinese"));
}

/** The slot of a condition: it holds no words, and is there only when the condition does hold. */
export function condition(holds: boolean): string[] {
  return holds ? [""] : [];
}

export function prefixed(prefix: string, slots: Slots): Slots {
  return Object.fromEntries(Object.entries(slots).map(([name, words]) => [`${prefix}.${name}`, words]));
}

function linkSlots(links: readonly string[], language: Language): Slots {
  const own = inLanguage(links, language);
  if (language === "chinese") {
    const stem = own.map((verb) => verb.replace(/[于在]$/, "")).filter((verb) => verb.length > 1);
    return { verb: own, stem };
  }
  const state = own.filter((link) => link.startsWith("is ")).map((link) => link.slice(3));
  const verbs = own.map((link) => link.split("/")).filter((forms) => forms.length === 3);
  const [base, third, past] = [0, 1, 2].map((form) => verbs.flatMap((forms) => forms[form] ?? [])) as [
    string[],
    string[],
    string[],
  ];
  // One state only, so that a preposition is never parted from its own participle.
  const split = state.filter((link) => PREPOSITION.test(link)).slice(0, 1);
  return {
    state,
    base,
    past,
    verb: [...third, ...past, ...past],
    stem: base.map((verb) => verb.replace(PREPOSITION, "")),
    bare: split.map((link) => link.replace(PREPOSITION, "")),
    prep: split.map((link) => link.slice(link.lastIndexOf(" ") + 1)),
  };
}

function nounSlots(name: string, nouns: readonly string[], language: Language): Slots {
  const own = inLanguage(nouns, language);
  return { [name]: own, [`${name}s`]: language === "english" ? own.map((noun) => pluralize(noun)) : own };
}

/** The slots that a hop fills, when it starts from the phrase `start`. */
export function hopSlots(hop: Hop, start: string, language: Language): Slots {
  const { source, target } = hop;
  const entity = typeof target === "string" ? undefined : target;
  const about = (questions: readonly string[]): string[] =>
    inLanguage(questions, language).map((question) => question.replace(SUBJECT, start));
  return {
    S: [start],
    bare: condition(start === withoutMarks(start)),
    simple: condition(/^(?:the [\w ]{1,12} )?\{\}(?:'s [\w -]+)*$/.test(withoutMarks(start))),
    entity: condition(entity !== undefined),
    person: condition(entity?.person === true),
    thing: condition(entity?.person === false),
    value: condition(entity === undefined),
    number: condition(target === "number"),
    date: condition(target === "date"),
    ask: about(hop.asks),
    check: about(hop.checks),
    ...nounSlots("role", hop.roles, language),
    ...nounSlots("backrole", hop.backRoles, language),
    ...nounSlots("type", entity?.nouns ?? [], language),
    ...nounSlots("backtype", source.nouns, language),
    ...prefixed("in", linkSlots(hop.inLinks, language)),
    ...prefixed("out", linkSlots(hop.outLinks, language)),
  };
}
