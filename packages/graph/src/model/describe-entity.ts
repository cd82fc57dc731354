import { type Claim, isRecord } from "./claim.js";
import { nameKey } from "./keys.js";
import { bestSpelling } from "./spelling.js";

export interface Description {
  readonly name: string;
  readonly id?: string;
  readonly labels: readonly string[];
  readonly aliases: readonly string[];
}

/** Lower is better. */
function authority(claim: Claim): number {
  if (isRecord(claim)) return claim.id === undefined ? 1 : 0;
  if (claim.id !== undefined) return 2;
  if (claim.unlike) return 5;
  if (claim.label !== undefined) return 3;
  return claim.aliasOnly ? 6 : 4;
}

export function recordNames(claims: readonly Claim[]): string[] {
  return claims.flatMap((claim) => claim.records?.map(([name]) => name) ?? []);
}

export function statedAliases(claims: readonly Claim[]): string[] {
  return claims.flatMap((claim) => claim.aliases?.map(([alias]) => alias) ?? []);
}

function labelsIn(claims: readonly Claim[]): string[] {
  return [...new Set(claims.flatMap((claim) => claim.label ?? []))].sort();
}

/** The labels of extracted mentions, the commonest first. */
function byVotes(claims: readonly Claim[]): string[] {
  const extracted = claims.filter((claim) => claim.unlike);
  const votes = (label: string): number => extracted.filter((claim) => claim.label === label).length;
  return labelsIn(extracted).sort((a, b) => votes(b) - votes(a));
}

/** What an entity is called and what it is, from its claims in any order. There must be one. */
export function describeEntity(claims: readonly Claim[]): Description {
  const best = claims.reduce((least, claim) => Math.min(least, authority(claim)), Infinity);
  const leading = claims.filter((claim) => authority(claim) === best);
  const id = leading[0]?.id;
  const records = leading.filter(isRecord);
  const name = bestSpelling(records.length > 0 ? recordNames(records) : leading.map((claim) => claim.name), id);

  const recordLabels = labelsIn(records);
  const stated = labelsIn(claims.filter((claim) => claim.id === id && !claim.unlike));
  const labels = recordLabels.length > 0 ? recordLabels : (stated.length > 0 ? stated : byVotes(claims)).slice(0, 1);

  const otherNames = recordNames(records).filter((other) => other !== id && nameKey(other) !== nameKey(name));
  const aliases = new Set([...statedAliases(claims), ...otherNames]);
  aliases.delete(name);
  return { name, id, labels, aliases: [...aliases].sort() };
}
