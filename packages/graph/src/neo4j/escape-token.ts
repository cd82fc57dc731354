/** A label, relationship type or property key as Cypher text. */
export function escapeToken(token: string): string {
  if (/^[A-Za-z_\u4e00-\u9fa5][\w\u4e00-\u9fa5]*$/.test(token)) return token;
  // Cypher expands \uXXXX before it parses, even between backticks, so a backslash is itself written that way.
  return `\`${token.replaceAll("\\", "\\u005C").replaceAll("`", "``")}\``;
}

export function labelsText(labels: readonly string[]): string {
  return labels.map((label) => `:${escapeToken(label)}`).join("");
}
