import { Readable } from "node:stream";
import type { Literal, Mention, Statement } from "#facts";

type Subject = Mention | string;

const mention = (subject: Subject): Mention => (typeof subject === "string" ? { name: subject } : subject);

export function record(subject: Subject): Statement {
  return { kind: "entity", subject: mention(subject), place: {} };
}

export function alias(subject: Subject, other: string): Statement {
  return { kind: "alias", subject: mention(subject), alias: other, place: {} };
}

export function link(subject: Subject, predicate: string, object: Subject): Statement {
  return { kind: "link", subject: mention(subject), predicate, object: mention(object), place: {} };
}

export function value(subject: Subject, predicate: string, stated: Literal | Literal["value"]): Statement {
  const object = typeof stated === "object" ? stated : ({ type: typeof stated, value: stated } as Literal);
  return { kind: "value", subject: mention(subject), predicate, object, place: {} };
}

/** A source with one statement a row. */
export function rows(...statements: readonly Statement[]): AsyncIterable<Statement[]> {
  return Readable.from(
    statements.map((statement, index) => [{ ...statement, place: { row: index + 1, ...statement.place } }]),
  );
}
