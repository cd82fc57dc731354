import { EventEmitter } from "node:events";
import { AskgraphError } from "#facts";
import { DataFactory, Parser, type Quad } from "n3";
import type { Fault, Rows } from "../rows.js";
import type { Input } from "../source.js";
import { streamLines } from "../text/stream-lines.js";

export interface RdfRow {
  /** The line on which the object ends. */
  readonly line: number;
  readonly quad: Quad;
}

/** Stands in for the file's address, so that relative IRIs are the same wherever the file lies. */
const BASE = "http://askgraph.invalid/";

/** Each line stands alone, so a bad one costs only itself. */
export function nTriplesRows(input: Input): Rows<RdfRow> {
  return async function* () {
    for await (const lines of streamLines(input)) {
      yield lines.flatMap(({ line, text }): (RdfRow | Fault)[] => {
        try {
          return new Parser({ format: "N-Triples", blankNodePrefix: "" }).parse(text).map((quad) => ({ line, quad }));
        } catch (error) {
          return [{ line, cause: `it is not a triple (${reasonOf(error as Error)})` }];
        }
      });
    }
  };
}

/** The parser gives no positions, so it is fed a line at a time. */
export function turtleRows(input: Input): Rows<RdfRow> {
  return async function* () {
    const rows: RdfRow[] = [];
    const feed = new EventEmitter();
    let line = 0;
    let unnamed = 0;
    let fault: Error | undefined;
    // The library counts unnamed nodes across all parsers, which would name them differently in each pass.
    const factory = {
      ...DataFactory,
      blankNode: (name?: string) => DataFactory.blankNode(name ?? `unnamed ${++unnamed}`),
    };
    new Parser({ format: "Turtle", baseIRI: BASE, blankNodePrefix: "", factory }).parse(
      feed,
      (error: Error | null, quad: Quad | null) => {
        if (error) fault ??= error;
        else if (quad) rows.push({ line, quad });
      },
    );
    const send = (event: string, text?: string) => {
      feed.emit(event, text);
      if (!fault) return;
      const message = `${input.name}, line ${line}: not valid Turtle (${reasonOf(fault)}), so the rest cannot be read.`;
      throw new AskgraphError("bad_input", message, { cause: fault });
    };
    for await (const lines of streamLines(input)) {
      for (const next of lines) {
        line = next.line;
        send("data", `${next.text}\n`);
      }
      yield rows.splice(0);
    }
    send("end");
    yield rows;
  };
}

function reasonOf({ message }: Error): string {
  return message.replace(/ on line \d+\.$/, "");
}
