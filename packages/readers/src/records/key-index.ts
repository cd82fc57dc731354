import { hashText } from "../text/hash-text.js";

/** Finds the keys that come with different contents. It keeps hashes only: 16 bytes a record. */
export class KeyIndex {
  private readonly keys: number[] = [];
  private readonly contents: number[] = [];

  add(key: string, content: string): void {
    this.keys.push(hashText(key));
    this.contents.push(hashText(content));
  }

  /** How many distinct keys there are, and the hashes of those with more than one content. */
  clashes(): { keys: number; clashing: Set<number> } {
    const { keys, contents } = this;
    const order = Uint32Array.from(keys.keys()).sort((one, other) => (keys[one] ?? 0) - (keys[other] ?? 0));
    const clashing = new Set<number>();
    let distinct = 0;
    let previous = -1;
    for (const index of order) {
      if (keys[index] !== keys[previous]) distinct++;
      else if (contents[index] !== contents[previous]) clashing.add(keys[index] ?? 0);
      previous = index;
    }
    return { keys: distinct, clashing };
  }
}
