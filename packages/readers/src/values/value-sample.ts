import { detach } from "../text/detach.js";
import { hashText } from "../text/hash-text.js";
import type { Scalar } from "./read-literal.js";

export interface Sampled {
  readonly value: Scalar;
  /** Where it first stood. */
  readonly line: number;
  count: number;
}

/** Enough of a text to tell that it is prose. */
const LONGEST = 400;

/**
 * A column's distinct values in bounded memory. Past its capacity it keeps those with the lowest hashes, so it
 * stands for the whole file whatever the order, and two columns' samples can still be intersected.
 */
export class ValueSample {
  /** Every value added, sampled or not. */
  total = 0;
  private readonly kept = new Map<Scalar, Sampled>();
  private share = 1;

  constructor(private readonly capacity: number) {}

  add(whole: Scalar, line: number, count = 1): void {
    this.total += count;
    const cut = typeof whole === "string" ? whole.slice(0, LONGEST) : whole;
    const known = this.kept.get(cut);
    if (known) known.count += count;
    else if (this.wouldKeep(cut)) {
      const value = typeof cut === "string" ? detach(cut) : cut;
      this.kept.set(value, { value, line, count });
      if (this.kept.size > this.capacity) this.halve();
    }
  }

  wouldKeep(value: Scalar): boolean {
    return this.share === 1 || hashText(String(value)) < this.share;
  }

  get values(): Sampled[] {
    return [...this.kept.values()];
  }

  /** Exact until the capacity is passed, then an estimate. */
  get distinct(): number {
    return this.kept.size / this.share;
  }

  /** 1 when no value repeats. */
  get uniqueness(): number {
    return this.kept.size / Math.max(1, countOf(this.values));
  }

  get surelyUnique(): boolean {
    return this.kept.size === this.total;
  }

  private halve(): void {
    this.share /= 2;
    for (const value of this.kept.keys()) if (!this.wouldKeep(value)) this.kept.delete(value);
  }
}

export function countOf(values: readonly Sampled[]): number {
  return values.reduce((sum, { count }) => sum + count, 0);
}

/** The share of occurrences whose text passes the test. */
export function shareOf(values: readonly Sampled[], test: (text: string) => boolean): number {
  return countOf(values.filter(({ value }) => test(String(value)))) / Math.max(1, countOf(values));
}
