import { type Claim, decodeClaims } from "../model/claim.js";
import { nameKey, ownKey } from "../model/keys.js";
import type { Query } from "../neo4j/database.js";
import { claimKey, type StatedLink } from "./chunk-claims.js";
import { entitiesByName } from "./entity-store.js";
import type { PlacedLink } from "./link-store.js";
import type { Home } from "./revise-claims.js";

const CAPACITY = 200_000;

/** Remembers which entities hold the claims met during one publication, to spare lookups. It may forget any. */
export class KnownHomes {
  private readonly homes = new Map<string, Home>();

  learn(homes: ReadonlyMap<string, Home>): void {
    for (const [key, home] of homes) {
      if (this.homes.size < CAPACITY || this.homes.has(key)) this.homes.set(key, home);
    }
  }

  /** Whether adding the claim could change anything. Most only repeat a mention from an earlier chunk. */
  isNews(claim: Claim): boolean {
    return (
      (claim.records ?? claim.aliases ?? claim.values) !== undefined ||
      this.homes.get(claimKey(claim))?.name !== claim.name
    );
  }

  /** Finds the entities at the ends of links whose claims are stored. */
  async place(query: Query, links: readonly StatedLink[]): Promise<PlacedLink[]> {
    const keys = new Map<Claim, string | undefined>();
    for (const { subject, object } of links) {
      for (const claim of [subject, object]) {
        if (!keys.has(claim))
          keys.set(claim, claim.id === undefined ? this.homes.get(claimKey(claim))?.key : ownKey(claim));
      }
    }
    const unknown = [...keys.keys()].filter((claim) => keys.get(claim) === undefined);
    const found = await findHomes(query, unknown);
    const keyOf = (claim: Claim) => keys.get(claim) ?? found.get(claimKey(claim)) ?? ownKey(claim);
    return links.map(({ type, subject, object, citation }) => ({
      type,
      from: keyOf(subject),
      to: keyOf(object),
      subjectTag: subject.tag,
      objectTag: object.tag,
      citation,
    }));
  }
}

async function findHomes(query: Query, claims: readonly Claim[]): Promise<Map<string, string>> {
  if (claims.length === 0) return new Map();
  const entities = await entitiesByName(query, [...new Set(claims.map((claim) => nameKey(claim.name)))]);
  return new Map(
    entities.flatMap(({ key, claims: held }) => decodeClaims(held).map((claim) => [claimKey(claim), key])),
  );
}
