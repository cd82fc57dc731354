import { type Literal, type Mention, type Place, PROSE_LABELS, type Statement } from "#facts";
import type { Triple } from "../assemble-facts.js";
import type { Alignment, Holds } from "./alignment.js";

/** A fact in the extractor's own terms. It is stored with its statement, so its form is part of the graph's format. */
export type Draft = readonly [
  subject: string,
  subjectType: string,
  predicate: string,
  object: string,
  objectType: string,
  value?: Literal,
];

export function draftOf({ subject, subjectType, predicate, object, objectType, value }: Triple): Draft {
  const ends = [subject, subjectType, predicate, object, objectType] as const;
  return value ? [...ends, value] : ends;
}

/** The object as a value of the imported predicate, where it can be one. A column of years takes a date's year. */
export function valueFor([, , , object, objectType, value]: Draft, holds: Holds): Literal | undefined {
  const isFigure = objectType === "TIME" || objectType === "NUM";
  if (holds === (isFigure ? "figure" : "text")) return { type: "string", value: object };
  if (holds === "number" && value?.type === "date") return { type: "number", value: Number(value.value.slice(0, 4)) };
  return holds === value?.type ? value : undefined;
}

/** A function from a draft to what it states under an alignment. */
export function stateDrafts({ predicates, types }: Alignment): (draft: Draft, place: Place) => Statement {
  const targets = new Map(predicates.map((target) => [target.extracted, target]));
  const unlikes = new Map(types.map(({ type, unlike }) => [type, unlike]));
  const mention = (name: string, type: string): Mention => ({
    name,
    type: PROSE_LABELS.get(type) ?? type,
    unlike: unlikes.get(type) ?? [],
  });

  return (draft, place) => {
    const [, , predicate, , , value] = draft;
    const [subject, object] = [mention(draft[0], draft[1]), mention(draft[3], draft[4])];
    const about = { subject, place, draft };
    const target = targets.get(predicate);
    if (target?.holds === "entity" && !value) {
      const ends = target.inverse ? { subject: object, object: subject } : { object };
      return { ...about, kind: "link", predicate: target.imported, ...ends };
    }
    const fitted = target && valueFor(draft, target.holds);
    if (fitted) return { ...about, kind: "value", predicate: target.imported, object: fitted };
    return value
      ? { ...about, kind: "value", predicate, object: value }
      : { ...about, kind: "link", predicate, object };
  };
}
