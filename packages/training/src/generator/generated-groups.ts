import type { QuestionKind } from "#answering";
import {
  type Choice,
  type Example,
  fillNames,
  type GroupSource,
  type HopLabel,
  SECOND_NAME,
  SUBJECT,
} from "../parser/example.js";
import type { Random } from "../random.js";
import { composeQuestion, undoes } from "./compose-question.js";
import { Grammar, type Language } from "./grammar.js";
import { inLanguage } from "./hop-slots.js";
import { drawName, type NamePool } from "./name-pool.js";
import { namePredicates, type StoredRelation } from "./name-predicates.js";
import { roughen } from "./roughen.js";
import { type Hop, readCommonColumns, type Schema } from "./schema.js";

const KIND_SHARES: readonly (readonly [number, QuestionKind])[] = [
  [73, "lookup"],
  [3, "count"],
  [7, "check"],
  [3, "verify"],
  [2, "compare"],
  [4, "aggregate"],
  [6, "conditions"],
  [1, "describe"],
  [1, "other"],
];
const ONE_PATH: readonly QuestionKind[] = ["lookup", "count", "check"];
const QUESTIONS_A_GROUP = 12;

/** Where both ends are of one type, only the words tell the direction. That is slow to learn, so it is asked more. */
function pickHop(hops: readonly Hop[], random: Random): Hop {
  return random.weighted(hops.map((hop) => [hop.source === hop.target && !hop.relation.mutual ? 2.5 : 1, hop]));
}

function walk(schema: Schema, length: number, random: Random): Hop[] | undefined {
  const shortcut = length > 1 && schema.shortcuts.length > 0 && random.chance(0.15);
  const path = shortcut ? [...random.pick(schema.shortcuts).path] : [pickHop(schema.hops, random)];
  while (path.length < length) {
    const last = path.at(-1) as Hop;
    const onwards = schema.hops.filter((hop) => hop.source === last.target);
    // Of three hops, the last may not undo the second as well: nobody asks that.
    const [back, others] = [true, false].map((undoing) => onwards.filter((hop) => undoes(last, hop) === undoing));
    const mayUndo = path.length === 1 || !undoes(path[0] as Hop, last);
    const choices = mayUndo && random.chance(path.length === 1 ? 0.25 : 0.08) ? back : others;
    if (!choices?.length) return undefined;
    path.push(pickHop(choices, random));
  }
  return path;
}

/** Two hops that people speak of in the same words, such as a parent and the inverse of a child. */
function interchangeable(a: Hop, b: Hop): boolean {
  if (a.source !== b.source || a.target !== b.target) return false;
  if (a.relation === b.relation) return a.relation.mutual;
  return a.inverse !== b.inverse && a.source === a.target && a.roles.some((role) => b.roles.includes(role));
}

function labelHop(hop: Hop, hops: readonly Hop[], stored: readonly StoredRelation[], random: Random): HopLabel {
  const choiceOf = ({ relation, inverse }: Hop): Choice => {
    const predicate = stored.findIndex((candidate) => candidate.relation === relation);
    return { predicate, inverse: inverse !== stored[predicate]?.flipped };
  };
  // A graph rules out most wrong hops by their types. Half the time the model gets no such help.
  const anyStart = random.chance(0.5);
  const rivals = hops.filter(
    (other) => other !== hop && !interchangeable(hop, other) && (anyStart || other.source === hop.source),
  );
  return { gold: choiceOf(hop), rivals: rivals.map(choiceOf) };
}

/** Gives one of the schema's types one more column, unless it has one like it. */
function withColumn(schema: Schema, column: Hop, random: Random): Schema {
  const words = ({ relation }: Hop): string[] => [...relation.names, ...relation.nouns];
  const own = words(column);
  if (schema.hops.flatMap(words).some((word) => own.includes(word))) return schema;
  return { ...schema, hops: [...schema.hops, { ...column, source: random.pick(schema.hops).source }] };
}

/** Questions over one of the schemas, with its predicates named afresh for each group. */
export function generatedGroups(schemas: readonly Schema[], pool: NamePool): GroupSource {
  const grammars = { english: new Grammar("english"), chinese: new Grammar("chinese") };
  const columns = readCommonColumns();
  return (random) => {
    const schema = withColumn(random.pick(schemas), random.pick(columns), random);
    const naming: Language = random.chance(0.18) ? "chinese" : "english";
    const forwards = schema.hops.filter((hop) => !hop.inverse);
    const stored = namePredicates(forwards, naming, random);
    const examples: Example[] = [];
    while (examples.length < QUESTIONS_A_GROUP) {
      const language: Language = random.chance(naming === "chinese" ? 0.85 : 0.28) ? "chinese" : "english";
      const kind = random.weighted(KIND_SHARES);
      const [one, two, three] = kind !== "lookup" ? [8, 2, 0] : language === "chinese" ? [5, 3, 2] : [3.7, 3.3, 3];
      const length = random.weighted([
        [one, 1],
        [two, 2],
        [three, 3],
      ]);
      const grammar = grammars[language];
      // The length and kind stay as drawn, since longer paths are found and worded less often.
      for (let attempt = 0; attempt < 12; attempt++) {
        const path = walk(schema, length, random);
        const question = path && composeQuestion(kind, path, { schema, grammar, random });
        if (!path || !question) continue;
        const own = inLanguage(path[0]?.source.examples ?? [], language);
        const { target } = path.at(-1) as Hop;
        const fitting = kind === "verify" && typeof target !== "string" ? inLanguage(target.examples, language) : [];
        const subject = drawName(pool, own, language, random);
        const second =
          fitting.length > 0 && random.chance(0.5) ? random.pick(fitting) : drawName(pool, [], language, random);
        // Of two names, the path starts from the first.
        const verifies = kind === "verify" && question.indexOf(SUBJECT) < question.indexOf(SECOND_NAME);
        const hops =
          ONE_PATH.includes(kind) || verifies ? path.map((hop) => labelHop(hop, schema.hops, stored, random)) : [];
        examples.push({ ...fillNames(roughen(question, grammar, random), subject, second), kind, hops });
        break;
      }
    }
    const mutual = stored.flatMap(({ relation }, index) => (relation.mutual ? index : []));
    return { predicates: stored.map(({ predicate }) => predicate), mutual, examples };
  };
}
