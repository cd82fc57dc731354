/** Lower is better: capitalised, all capitals, lower case, and last an id that stands in for a name. */
function rank(spelling: string, id: string | undefined): number {
  if (spelling === id) return 3;
  if (!/\p{Lu}/u.test(spelling)) return 2;
  return /\p{Ll}/u.test(spelling) ? 0 : 1;
}

/** The same whatever the order of `spellings`, of which there must be one. */
export function bestSpelling(spellings: readonly string[], id?: string): string {
  return spellings.reduce((best, other) => {
    if (other === best) return best;
    const gain = rank(best, id) - rank(other, id);
    return gain > 0 || (gain === 0 && other < best) ? other : best;
  });
}
