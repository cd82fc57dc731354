import { type Bearer, bearerOf, borneNames } from "../model/bearer.js";
import { type Claim, decodeClaims, encodeClaims } from "../model/claim.js";
import { nameKey } from "../model/keys.js";
import type { Query } from "../neo4j/database.js";
import { entitiesByKey, entitiesByName, type EntityChange, type StoredEntity } from "./entity-store.js";

/** The entities that one step touches, read once, changed in memory and found by key or by name. */
export class Draft {
  private readonly stored = new Map<string, readonly Claim[]>();
  private readonly current = new Map<string, readonly Claim[]>();
  private readonly fetchedNames = new Set<string>();
  /** Only ever added to, so it may list an entity that no longer goes by the name. */
  private readonly keysByName = new Map<string, Set<string>>();
  private readonly bearers = new Map<string, Bearer>();

  constructor(private readonly query: Query) {}

  async fetchKeys(keys: readonly string[]): Promise<void> {
    if (keys.length > 0) this.admit(await entitiesByKey(this.query, keys));
  }

  async fetchNames(names: Iterable<string>): Promise<void> {
    const missing = [...names].filter((name) => !this.fetchedNames.has(name));
    for (const name of missing) this.fetchedNames.add(name);
    if (missing.length > 0) this.admit(await entitiesByName(this.query, missing));
  }

  claims(key: string): readonly Claim[] {
    return this.current.get(key) ?? [];
  }

  bearer(key: string): Bearer {
    return this.bearers.get(key) ?? bearerOf(key, []);
  }

  /** The keys of at least every entity that bears a fetched name or holds a claim with it. */
  keysUnder(name: string): string[] {
    return [...(this.keysByName.get(name) ?? [])];
  }

  set(key: string, claims: readonly Claim[]): void {
    const bearer = bearerOf(key, claims);
    this.current.set(key, claims);
    this.bearers.set(key, bearer);
    for (const name of borneNames(bearer)) this.file(name, key);
    for (const claim of claims) if (claim.id === undefined) this.file(nameKey(claim.name), key);
  }

  changes(): EntityChange[] {
    return [...this.current]
      .map(([key, after]) => ({ key, before: this.stored.get(key) ?? [], after }))
      .filter(
        ({ before, after }) =>
          before.length !== after.length || (before !== after && encodeClaims(before) !== encodeClaims(after)),
      );
  }

  private file(name: string, key: string): void {
    this.keysByName.set(name, (this.keysByName.get(name) ?? new Set<string>()).add(key));
  }

  private admit(entities: readonly StoredEntity[]): void {
    for (const { key, claims: text } of entities) {
      if (this.current.has(key)) continue;
      const claims = decodeClaims(text);
      this.stored.set(key, claims);
      this.set(key, claims);
    }
  }
}
