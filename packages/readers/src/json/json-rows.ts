import { Assembler } from "stream-json/core/assembler.js";
import type { Fault, Rows } from "../rows.js";
import type { Input } from "../source.js";
import type { TextFile } from "../text/read-text.js";
import { streamLines } from "../text/stream-lines.js";
import { storedNumber } from "../values/parse-number.js";
import { jsonTokens, MOST_DEPTH, tokeniser, type Token } from "./json-tokens.js";

export interface JsonRow {
  readonly line: number;
  /** The line in JSON Lines; otherwise the position among the records, from 1. */
  readonly row: number;
  readonly value: unknown;
}

/** Where a JSON file keeps its records. */
export type Container =
  /** The top-level values themselves. */
  | { readonly kind: "values" }
  /** The array under these keys, joined by dots; the empty path is the top. */
  | { readonly kind: "array"; readonly path: string }
  /** The members of the top-level object, whose keys are their ids. */
  | { readonly kind: "members" };

export function jsonRows(input: Input, container: Container): Rows<JsonRow> {
  return async function* () {
    const assembler = new Assembler();
    /** The key being read in each open object; null for an array. */
    const open: (string | null)[] = [];
    let row = 0;
    let start = 0;
    const atRecord = () => {
      if (container.kind !== "array") return open.length === (container.kind === "values" ? 0 : 1);
      return (
        open.length > 0 && open.indexOf(null) === open.length - 1 && open.slice(0, -1).join(".") === container.path
      );
    };
    for await (const lines of jsonTokens(input)) {
      const rows: JsonRow[] = [];
      for (const { line, tokens } of lines) {
        for (const token of tokens) {
          if (start === 0 && !(startsValue(token) && atRecord())) {
            follow(open, token);
            continue;
          }
          start ||= line;
          assemble(assembler, token);
          if (!assembler.done) continue;
          const value =
            container.kind === "members" ? { key: open[0], ...(assembler.current as object) } : assembler.current;
          rows.push({ line: start, row: ++row, value });
          start = 0;
        }
      }
      yield rows;
    }
  };
}

export function jsonLineRows(file: TextFile): Rows<JsonRow> {
  return async function* () {
    for await (const lines of streamLines(file)) {
      yield lines
        .filter(({ text }) => text.trim() !== "")
        .map(({ line, text }): JsonRow | Fault => {
          try {
            return { line, row: line, value: parseLine(text) };
          } catch (error) {
            return { line, cause: `it is not valid JSON (${(error as Error).message})` };
          }
        });
    }
  };
}

/** Keeps the stack of open containers in step with a token. */
export function follow(open: (string | null)[], token: Token): void {
  if (token.name === "startObject") open.push("");
  else if (token.name === "startArray") open.push(null);
  else if (token.name === "keyValue") open[open.length - 1] = token.value;
  else if (token.name === "endObject" || token.name === "endArray") open.pop();
}

export function startsValue({ name }: Token): boolean {
  return name !== "keyValue" && name !== "endObject" && name !== "endArray";
}

function assemble(assembler: Assembler, token: Token): void {
  const isLongId = token.name === "numberValue" && typeof storedNumber(token.value) === "string";
  assembler.consume(isLongId ? { name: "stringValue", value: token.value } : token);
}

/** `JSON.parse` is quicker, but it rounds long ids and has no limit on nesting. */
function parseLine(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!/[:,[]\s*-?\d{16}/.test(text) && text.split(/[[{]/).length <= MOST_DEPTH) return value;
  const assembler = new Assembler();
  const tokenise = tokeniser();
  for (const token of [...tokenise(text), ...tokenise()]) assemble(assembler, token);
  return assembler.current;
}
