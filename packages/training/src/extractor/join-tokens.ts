import type { Span } from "#facts";

export interface JoinedTokens {
  readonly text: string;
  /** The characters of tokens `from` up to, but not including, `to`. */
  span(from: number, to: number): Span;
}

const NO_SPACE_BEFORE = /^([,.;:!?)\]%”’/-]|['’]s|n't)$/;
const NO_SPACE_AFTER = /^[([$£“‘/-]$/;

/** Joins tokens with spaces, or, with `asProse`, as people write them. */
export function joinTokens(tokens: readonly string[], asProse: boolean): JoinedTokens {
  let text = "";
  let glued = true;
  let quoted = false;
  const spans = tokens.map((token) => {
    if (token === '"') quoted = !quoted;
    const closes = NO_SPACE_BEFORE.test(token) || (token === '"' && !quoted);
    text += glued || (asProse && closes) ? token : ` ${token}`;
    glued = asProse && (NO_SPACE_AFTER.test(token) || (token === '"' && quoted));
    return { start: text.length - token.length, end: text.length };
  });
  return { text, span: (from, to) => ({ start: spans[from]?.start ?? 0, end: spans[to - 1]?.end ?? 0 }) };
}
