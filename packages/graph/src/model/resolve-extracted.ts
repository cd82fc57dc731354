import type { Bearer } from "./bearer.js";
import type { Claim } from "./claim.js";

export type Namesake = Pick<Bearer, "key" | "labels" | "record">;

/**
 * The key of the entity that a name found in prose means: the one imported entity of that name that it can be, a
 * record before a mere mention and a name before an alias. Failing that, it is one with the name's other extracted
 * mentions. A model's types vary from sentence to sentence, so only people are kept apart from things.
 */
export function resolveExtracted(
  name: string,
  { label = "", unlike = [] }: Claim,
  { named, aliased }: { named: readonly Namesake[]; aliased: readonly Namesake[] },
): string {
  const fits = ({ labels }: Namesake): boolean => !labels.some((other) => unlike.includes(other));
  const tiers = [named.filter(({ record }) => record), named, aliased].map((tier) => tier.filter(fits));
  const rivals = tiers.find(({ length }) => length > 0) ?? [];
  for (const candidates of [rivals, rivals.filter(({ labels }) => labels.includes(label))]) {
    const [key, ...others] = new Set(candidates.map((candidate) => candidate.key));
    if (key !== undefined && others.length === 0) return key;
  }
  return `${name}~${label === "Person" ? label : ""}`;
}
