import { hasChinese } from "#facts";

function grams(key: string): Set<string> {
  const size = hasChinese(key) ? 2 : 3;
  const padded = `\n${key}\n`;
  return new Set(Array.from({ length: padded.length - size + 1 }, (_, start) => padded.slice(start, start + size)));
}

/** Finds the keys that share most letter triples, or pairs of Chinese characters, with a given one. */
export class GramIndex {
  readonly #postings = new Map<string, number[]>();
  readonly #shared: Uint16Array;

  constructor(private readonly keys: readonly string[]) {
    this.#shared = new Uint16Array(keys.length);
    for (const [index, key] of keys.entries()) {
      for (const gram of grams(key)) {
        const posting = this.#postings.get(gram);
        if (posting) posting.push(index);
        else this.#postings.set(gram, [index]);
      }
    }
  }

  nearest(key: string, count: number): string[] {
    const shared = this.#shared;
    const own = grams(key);
    const touched: number[] = [];
    for (const gram of own) {
      for (const index of this.#postings.get(gram) ?? []) {
        const before = shared[index] ?? 0;
        if (before === 0) touched.push(index);
        shared[index] = before + 1;
      }
    }
    // Two slips spoil at most eight grams, and a part of a name lacks only those at its ends.
    const least = Math.max(1, own.size / 5, own.size - 8);
    const found = touched
      .filter((index) => (shared[index] ?? 0) >= least)
      .map((index) => ({ key: this.keys[index] ?? "", shared: shared[index] ?? 0 }));
    for (const index of touched) shared[index] = 0;
    const gap = (other: string): number => Math.abs(other.length - key.length);
    return found
      .sort((a, b) => b.shared - a.shared || gap(a.key) - gap(b.key))
      .slice(0, count)
      .map((near) => near.key);
  }
}
