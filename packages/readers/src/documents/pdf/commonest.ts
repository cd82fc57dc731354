/** The value that the most characters have. */
export function commonest<Key extends string>(
  texts: readonly ({ text: string } & Record<Key, number>)[],
  key: Key,
): number {
  const counts = new Map<number, number>();
  for (const item of texts) counts.set(item[key], (counts.get(item[key]) ?? 0) + item.text.length);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}
