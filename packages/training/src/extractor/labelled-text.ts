import type { RelationLabel } from "#extraction";
import { type Span } from "#facts";

export interface LabelledMention extends Span {
  /** Mentions of one entity share a number. */
  readonly entity: number;
  readonly type?: string | undefined;
  readonly pronoun?: "he" | "she" | undefined;
  /** Scales the coverage of its facts. At 0, nothing is known of them. */
  readonly trust?: number;
}

export interface LabelledFact {
  /** Entity numbers. */
  readonly subject: number;
  readonly relation: string;
  readonly object: number;
}

/** The share of true entities, and of each relation's true facts, that a set has labels for. */
export interface Coverage {
  readonly entities: number;
  readonly relation: (name: string) => number;
}

export interface LabelledText {
  readonly text: string;
  readonly mentions: readonly LabelledMention[];
  readonly facts: readonly LabelledFact[];
  readonly coverage: Coverage;
}

export const COMPLETE: Coverage = { entities: 1, relation: () => 1 };

const isWordCharacter = (character = ""): boolean => /[\p{Script=Latin}\p{Script=Cyrillic}\p{N}]/u.test(character);

/** Every place where a name stands as a whole or, if there is none, inside a word. A letter may touch a digit. */
function placesOf(text: string, name: string): Span[] {
  const joined = (a?: string, b?: string): boolean =>
    isWordCharacter(a) && isWordCharacter(b) && /\d/.test(a ?? "") === /\d/.test(b ?? "");
  const spans: Span[] = [];
  for (let start = text.indexOf(name); name !== "" && start >= 0; start = text.indexOf(name, start + 1)) {
    spans.push({ start, end: start + name.length });
  }
  const whole = spans.filter(
    ({ start, end }) => !joined(text[start - 1], text[start]) && !joined(text[end - 1], text[end]),
  );
  return whole.length > 0 ? whole : spans;
}

export interface NamedEnd extends Pick<LabelledMention, "type" | "pronoun"> {
  readonly name: string;
}

/** Labels text from triples of names. A name inside a longer one is a mention only if it stands nowhere else. */
export function labelByNames(
  text: string,
  triples: readonly (readonly [NamedEnd, string, NamedEnd])[],
  coverage: Coverage,
): LabelledText {
  const ends = new Map<string, NamedEnd>();
  for (const end of triples.flatMap(([subject, , object]) => [subject, object])) {
    ends.set(end.name, { ...end, pronoun: end.pronoun ?? ends.get(end.name)?.pronoun });
  }
  const names = [...ends.keys()];
  const all = [...ends.values()].map(({ name, ...kind }, entity) =>
    placesOf(text, name).map((span) => ({ ...span, ...kind, entity })),
  );
  const isInside = (span: Span): boolean =>
    all.flat().some((other) => other !== span && other.start <= span.start && span.end <= other.end);
  const mentions = all.flatMap((own) => (own.every(isInside) ? own : own.filter((span) => !isInside(span))));
  const facts = triples.map(([subject, relation, object]) => ({
    subject: names.indexOf(subject.name),
    relation,
    object: names.indexOf(object.name),
  }));
  return { text, mentions, facts, coverage };
}

export function withInverses(
  facts: readonly LabelledFact[],
  relations: ReadonlyMap<string, RelationLabel>,
): LabelledFact[] {
  return facts.flatMap((fact) => {
    const relation = relations.get(fact.relation)?.inverse;
    return relation === undefined ? [fact] : [fact, { subject: fact.object, relation, object: fact.subject }];
  });
}
