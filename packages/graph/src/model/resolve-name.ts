import type { Bearer } from "./bearer.js";
import { type Claim, isRecord } from "./claim.js";
import { type Namesake, resolveExtracted } from "./resolve-extracted.js";

/**
 * Decides which entities the mentions of one name mean.
 *
 * @param name a name key
 * @param claims every claim with that name and no id
 * @param bearers at least every entity that bears the name
 * @returns the keys of each claim's entities: one, unless the claim only gives aliases
 */
export function resolveName(
  name: string,
  claims: readonly Claim[],
  bearers: readonly Bearer[],
): Map<Claim, readonly string[]> {
  const named = bearers.filter((bearer) => bearer.names.includes(name));
  const namedRecords = named.filter((bearer) => bearer.record);
  const aliased = bearers.filter((bearer) => bearer.aliases.includes(name));
  const recordLabels = new Set(claims.filter(isRecord).flatMap((claim) => claim.label ?? []));

  function recordsOfType(label: string): string[] {
    const ofType = (bearer: Bearer) => bearer.labels.includes(label);
    const byName = namedRecords.filter(ofType);
    if (byName.length > 0) return keysOf(byName);
    if (!recordLabels.has(label)) return keysOf(aliased.filter(ofType));
    // Two records without ids never join each other by an alias: each could be the other's.
    const byAlias = aliased.filter((bearer) => ofType(bearer) && bearer.aliasesById.includes(name));
    return byAlias.length > 0 ? keysOf(byAlias) : [name + label];
  }

  function typed(label: string): string {
    return only(recordsOfType(label)) ?? name + label;
  }

  function guessed(label: string, declared: readonly string[]): string {
    if (recordsOfType(label).length > 0) return typed(label);
    const undeclared = (other: string) => !declared.includes(other);
    const withId = namedRecords.filter((bearer) => bearer.labels.every(undeclared));
    return only([...keysOf(withId), ...[...recordLabels].filter(undeclared).map(typed)]) ?? name + label;
  }

  const homes = new Map<Claim, readonly string[]>();
  const imported: Namesake[] = [...named];
  for (const claim of claims) {
    if (claim.label === undefined || claim.unlike) continue;
    const key = claim.declared ? guessed(claim.label, claim.declared) : typed(claim.label);
    homes.set(claim, [key]);
    if (key.startsWith(name)) imported.push({ key, labels: [key.slice(name.length)], record: isRecord(claim) });
  }

  const namesakes = new Set(imported.map(({ key }) => key));
  for (const claim of claims.filter(({ unlike }) => unlike)) {
    const key = resolveExtracted(name, claim, { named: imported, aliased });
    homes.set(claim, [key]);
    if (key.startsWith(name)) namesakes.add(key);
  }

  const untyped = claims.filter((claim) => claim.label === undefined);
  const candidates = namesakes.size > 0 ? [...namesakes] : keysOf(aliased);
  const home = only(candidates) ?? name;
  const everyone =
    candidates.length === 0 || untyped.some((claim) => !claim.aliasOnly) ? [...candidates, home] : candidates;
  for (const claim of untyped) homes.set(claim, claim.aliasOnly ? [...new Set(everyone)] : [home]);
  return homes;
}

function keysOf(bearers: readonly Bearer[]): string[] {
  return bearers.map((bearer) => bearer.key);
}

function only(keys: readonly string[]): string | undefined {
  return keys.every((key) => key === keys[0]) ? keys[0] : undefined;
}
