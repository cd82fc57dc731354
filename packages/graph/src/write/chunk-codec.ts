import { deflateSync, inflateSync } from "node:zlib";
import { AskgraphError, type Literal, type Mention, type Statement } from "#facts";
import type { Citation, StatedValue } from "../model/claim.js";
import { cite } from "../model/evidence.js";

/** Subjects and the objects of links are positions in the chunk's mentions. */
export type Row =
  | readonly [kind: "entity", subject: number, Citation]
  | readonly [kind: "alias", subject: number, Citation, alias: string]
  | readonly [kind: "link", subject: number, Citation, predicate: string, object: number]
  | readonly [kind: "value", subject: number, Citation, predicate: string, object: StatedValue];

/** A run of a source's statements, spelt as it made them. */
export interface Chunk {
  readonly mentions: readonly (Mention & { readonly origin?: string })[];
  readonly rows: readonly Row[];
  /** One for each row, in a source whose statements have them. */
  readonly drafts?: readonly unknown[] | undefined;
}

export class ChunkBuilder implements Chunk {
  readonly mentions: Chunk["mentions"][number][] = [];
  readonly rows: Row[] = [];
  drafts?: unknown[];
  /** UTF-16 units of the texts that can be long. */
  textLength = 0;
  private readonly positions = new Map<string, number>();

  add(statement: Statement): void {
    const { origin, place } = statement;
    const subject = this.position(statement.subject, origin);
    const citation = cite(place, origin);
    this.textLength += place.sentence?.length ?? 0;
    if (statement.draft !== undefined) (this.drafts ??= [])[this.rows.length] = statement.draft;
    switch (statement.kind) {
      case "entity":
        this.rows.push(["entity", subject, citation]);
        break;
      case "alias":
        this.textLength += statement.alias.length;
        this.rows.push(["alias", subject, citation, statement.alias]);
        break;
      case "link":
        this.rows.push(["link", subject, citation, statement.predicate, this.position(statement.object, origin)]);
        break;
      case "value":
        if (statement.object.type === "string") this.textLength += statement.object.value.length;
        this.rows.push(["value", subject, citation, statement.predicate, toStated(statement.object)]);
    }
  }

  private position({ name, type, guessedType, id, unlike }: Mention, origin: string | undefined): number {
    // What a guess means depends on the records of the source that first made it.
    const guess = guessedType ? { guessedType, origin } : undefined;
    const key = (type ?? id) === undefined ? `=${name}` : JSON.stringify([name, type, id, guess, unlike]);
    let position = this.positions.get(key);
    if (position === undefined) {
      position = this.mentions.push({ name, type, id, unlike, ...guess }) - 1;
      this.positions.set(key, position);
      this.textLength += key.length;
    }
    return position;
  }
}

function toStated(literal: Literal): StatedValue {
  if (literal.type === "number" && !Number.isFinite(literal.value)) {
    throw new AskgraphError("bad_input", `${String(literal.value)} cannot be stored: a number must be finite.`);
  }
  return literal.type === "date" ? { date: literal.value } : literal.value;
}

function toLiteral(value: StatedValue): Literal {
  return typeof value === "object" ? { type: "date", value: value.date } : ({ type: typeof value, value } as Literal);
}

export function chunkStatements({ mentions, rows, drafts }: Chunk): Statement[] {
  return rows.map((row, index): Statement => {
    const { origin, ...place } = typeof row[2] === "number" ? { row: row[2], origin: undefined } : row[2];
    const about = { subject: mentions[row[1]] as Mention, place, origin, draft: drafts?.[index] };
    switch (row[0]) {
      case "entity":
        return { ...about, kind: "entity" };
      case "alias":
        return { ...about, kind: "alias", alias: row[3] };
      case "link":
        return { ...about, kind: "link", predicate: row[3], object: mentions[row[4]] as Mention };
      case "value":
        return { ...about, kind: "value", predicate: row[3], object: toLiteral(row[4]) };
    }
  });
}

export function chunkText({ mentions, rows, drafts }: Chunk): string {
  return JSON.stringify({ mentions, rows, drafts });
}

export function compressChunk(text: string): Uint8Array {
  return deflateSync(text, { level: 1 });
}

export function decodeChunk(bytes: Uint8Array): Chunk {
  return JSON.parse(inflateSync(bytes).toString()) as Chunk;
}
