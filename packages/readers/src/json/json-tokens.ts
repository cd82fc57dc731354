import { AskgraphError } from "#facts";
import { getManyValues, none } from "stream-chain/core";
import { jsonParser, type Token } from "stream-json/core/parser.js";
import type { Input } from "../source.js";
import { streamText } from "../text/read-text.js";

export type { Token };

export interface TokenLine {
  readonly line: number;
  readonly tokens: readonly Token[];
}

export const MOST_DEPTH = 100;

/** Gives the tokens that each piece of text completes; called with no text, those that the end completes. */
export function tokeniser(): (text?: string) => Token[] {
  const parse = jsonParser({ streamValues: false, jsonStreaming: true, maxDepth: MOST_DEPTH });
  return (text) => {
    // The library flushes on `none`, which its types leave out.
    const result = parse((text ?? none) as string);
    return result === none ? [] : getManyValues(result);
  };
}

/** The parser reports no positions, so it is given a line at a time. */
export async function* jsonTokens(input: Input): AsyncGenerator<TokenLine[]> {
  const tokenise = tokeniser();
  let line = 1;
  const read = (text?: string): TokenLine => {
    try {
      const read = { line, tokens: tokenise(text) };
      if (text?.endsWith("\n")) line++;
      return read;
    } catch (cause) {
      const reason =
        text === undefined
          ? "it ends too soon"
          : (cause as Error).message.replace(/^parser( cannot parse input:|:)? /i, "");
      throw new AskgraphError(
        "bad_input",
        `${input.name}, line ${line}: not valid JSON (${reason}), so the rest cannot be read.`,
        { cause },
      );
    }
  };
  for await (const chunk of streamText(input)) yield chunk.split(/(?<=\n)/).map(read);
  yield [read()];
}
