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
}

export class ChunkBuilder implements Chunk {
  readonly mentions: Chunk["mentions"][number][] = [];
  readonly rows: Row[] = [];
  /** UTF-16 units of the texts that can be long. */
  textLength = 0;
  private readonly positions = new Map<string, number>();

  add(statement: Statement): void {
    const { origin, place } = statement;
    const subject = this.position(statement.subject, origin);
    const citation = cite(place, origin);
    this.textLength += place.sentence?.length ?? 0;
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

  private position({ name, type, guessedType, id }: Mention, origin: string | undefined): number {
    // What a guess means depends on the records of the source that first made it.
    const guess = guessedType ? { guessedType, origin } : undefined;
    const key = (type ?? id) === undefined ? `=${name}` : JSON.stringify([name, type, id, guess]);
    let position = this.positions.get(key);
    if (position === undefined) {
      position = this.mentions.push({ name, type, id, ...guess }) - 1;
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

export function chunkText({ mentions, rows }: Chunk): string {
  return JSON.stringify({ mentions, rows });
}

export function compressChunk(text: string): Uint8Array {
  return deflateSync(text, { level: 1 });
}

export function decodeChunk(bytes: Uint8Array): Chunk {
  return JSON.parse(inflateSync(bytes).toString()) as Chunk;
}
