import { type Claim, isRecord } from "./claim.js";
import { describeEntity, recordNames, statedAliases } from "./describe-entity.js";
import { nameKey, ownKey } from "./keys.js";

/**
 * The names by which mentions can join an entity, as name keys. Each list rests only on claims that are placed
 * before the mentions that consult it, so resolution has no cycles and its result has no order.
 */
export interface Bearer {
  readonly key: string;
  readonly labels: readonly string[];
  readonly record: boolean;
  /** Empty unless the entity has an id. */
  readonly names: readonly string[];
  /** Stated of the record by its id. */
  readonly aliasesById: readonly string[];
  /** Those, and the ones stated of a record by its type and name. */
  readonly aliases: readonly string[];
}

export function bearerOf(key: string, claims: readonly Claim[]): Bearer {
  const byId = claims.filter((claim) => claim.id !== undefined);
  const records = claims.filter(isRecord);
  if (byId.length === 0 && records.length === 0) {
    return { key, labels: [], record: false, names: [], aliasesById: [], aliases: [] };
  }
  // The claims that joined an entity with an id may be about to leave it, so they have no say in what it is.
  const own = byId.length > 0 ? byId : claims;
  const { name, labels } = describeEntity(own);
  const recordKeys = new Set(records.map(ownKey));
  const ofRecords = claims.filter((claim) => !claim.declared && recordKeys.has(ownKey(claim)));
  return {
    key,
    labels,
    record: own.some(isRecord),
    names: byId.length > 0 ? nameKeys([name, ...recordNames(byId)]) : [],
    aliasesById: nameKeys(statedAliases(ofRecords.filter((claim) => claim.id !== undefined))),
    aliases: nameKeys(statedAliases(ofRecords)),
  };
}

/** The names under which the entity must be found, besides the one that its key may start with. */
export function borneNames({ key, names, aliases }: Bearer): string[] {
  return [...new Set([...names, ...aliases])].filter((name) => !key.startsWith(name));
}

function nameKeys(names: readonly string[]): string[] {
  return [...new Set(names.map(nameKey))];
}
