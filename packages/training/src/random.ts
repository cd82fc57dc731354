import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

/** Seeded choices. The same seed gives the same ones on every machine. */
export class Random {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  chance(probability: number): boolean {
    return uniformFloat64(this.#generator) < probability;
  }

  below(limit: number): number {
    return Math.floor(uniformFloat64(this.#generator) * limit);
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError("There is nothing to pick from");
    return items[this.below(items.length)] as T;
  }

  weighted<T>(choices: readonly (readonly [weight: number, item: T])[]): T {
    let left = uniformFloat64(this.#generator) * choices.reduce((sum, [weight]) => sum + weight, 0);
    return (choices.find(([weight]) => (left -= weight) < 0) ?? this.pick(choices))[1];
  }

  shuffle<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, key: uniformFloat64(this.#generator) }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  }
}
