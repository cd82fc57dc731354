import type { Citation, Claim, Identity, StatedValue } from "../model/claim.js";
import { ownKey, tagOf } from "../model/keys.js";
import { bestSpelling } from "../model/spelling.js";
import { labelOf, propertyKey, relationshipType } from "../model/tokens.js";
import type { Load } from "../source-records.js";
import type { Chunk } from "./chunk-codec.js";

export interface StatedLink {
  readonly type: string;
  readonly subject: Claim;
  readonly object: Claim;
  readonly citation: Citation;
}

export interface ChunkClaims {
  readonly claims: readonly Claim[];
  readonly links: readonly StatedLink[];
}

interface OpenClaim extends Claim {
  name: string;
  records?: [string, Citation][];
  aliases?: [string, Citation][];
  values?: [string, StatedValue, Citation][];
}

/** Unique among all claims. */
export function claimKey(claim: Claim): string {
  return claim.tag + ownKey(claim);
}

/** Gathers a chunk's statements by the mention that they are about. */
export function chunkClaims({ mentions, rows }: Chunk, load: Load): ChunkClaims {
  const declared = new Map(load.declared);
  const claims = new Map<string, OpenClaim>();
  const links: StatedLink[] = [];

  function identityAt(position: number): Identity {
    const mention = mentions[position];
    if (!mention) throw new Error(`A stored chunk of load ${load.id} is damaged.`);
    const { name, type, id, guessedType, unlike, origin = "" } = mention;
    const label = type ? labelOf(type) : undefined;
    const guessed = guessedType && label !== undefined && id === undefined;
    return {
      name,
      label,
      id,
      declared: guessed ? (declared.get(origin) ?? []) : undefined,
      unlike: unlike?.map(labelOf),
    };
  }

  function claimOf(identity: Identity): OpenClaim {
    const fresh: OpenClaim = { tag: tagOf(load.id, identity), ...identity };
    const key = claimKey(fresh);
    const claim = claims.get(key);
    if (claim) claim.name = bestSpelling([claim.name, identity.name], identity.id);
    else claims.set(key, fresh);
    return claim ?? fresh;
  }

  const byPosition = new Array<OpenClaim | undefined>(mentions.length);
  const claimAt = (position: number) => (byPosition[position] ??= claimOf(identityAt(position)));

  for (const row of rows) {
    const [, subject, citation] = row;
    switch (row[0]) {
      case "entity": {
        // A source's own record is of its type, however the type was arrived at.
        const identity = { ...identityAt(subject), declared: undefined };
        (claimOf(identity).records ??= []).push([identity.name, citation]);
        break;
      }
      case "alias": {
        const identity = identityAt(subject);
        const bare = (identity.label ?? identity.id) === undefined;
        ((bare ? claimOf({ ...identity, aliasOnly: true }) : claimAt(subject)).aliases ??= []).push([row[3], citation]);
        break;
      }
      case "value":
        (claimAt(subject).values ??= []).push([propertyKey(row[3]), row[4], citation]);
        break;
      case "link":
        links.push({ type: relationshipType(row[3]), subject: claimAt(subject), object: claimAt(row[4]), citation });
    }
  }
  return { claims: [...claims.values()], links };
}
