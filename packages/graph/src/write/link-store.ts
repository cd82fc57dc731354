import { groupBy } from "#facts";
import { LOAD_ID_LENGTH } from "../model/keys.js";
import { decodeLinkClaims, encodeLinkClaim, LINK_CLAIM_SEPARATOR, type LinkClaim } from "../model/link-claim.js";
import type { Query } from "../neo4j/database.js";
import { escapeToken } from "../neo4j/escape-token.js";
import { matchEntity } from "./entity-store.js";

/** A claim between the entities with these keys. */
export interface PlacedLink extends LinkClaim {
  readonly type: string;
  readonly from: string;
  readonly to: string;
}

/** From the key of the entity that claims have left, and their tags, to the keys of their new entities. */
export type Moves = ReadonlyMap<string, ReadonlyMap<string, string>>;

const MATCH_ENDS = `UNWIND $rows AS row ${matchEntity("a", "row[0]")} ${matchEntity("b", "row[1]")} WITH a, b, row`;

export async function addLinks(query: Query, links: readonly PlacedLink[]): Promise<void> {
  for (const [type, group] of groupBy(links, (link) => link.type)) {
    await query(
      `${MATCH_ENDS}
       MERGE (a)-[r:${escapeToken(type)}]->(b)
       SET r._claims = coalesce(r._claims + $separator, '') + row[2]`,
      { rows: group.map((link) => [link.from, link.to, encodeLinkClaim(link)]), separator: LINK_CLAIM_SEPARATOR },
    );
  }
}

/** Takes all of the loads' claims off these relationships, and deletes the ones that no other load states. */
export async function dropLinks(query: Query, links: readonly PlacedLink[], loads: readonly string[]): Promise<void> {
  for (const [type, group] of groupBy(links, (link) => link.type)) {
    await query(
      `${MATCH_ENDS}
       MATCH (a)-[r:${escapeToken(type)}]->(b)
       WITH DISTINCT r
       WITH r, [claim IN split(r._claims, $separator) WHERE NOT left(claim, ${LOAD_ID_LENGTH}) IN $loads] AS kept
       SET r._claims = reduce(text = head(kept), claim IN tail(kept) | text + $separator + claim)
       WITH r, kept WHERE kept = []
       DELETE r`,
      { rows: group.map((link) => [link.from, link.to]), loads, separator: LINK_CLAIM_SEPARATOR },
    );
  }
}

export async function moveLinks(query: Query, moves: Moves): Promise<void> {
  if (moves.size === 0) return;
  const taken = await query<{ type: string; from: string; to: string; claims: string }>(
    `UNWIND $rows AS row ${matchEntity("e", "row.key")}
     MATCH (e)-[r]-() WHERE any(mark IN row.marks WHERE r._claims CONTAINS mark)
     WITH DISTINCT r
     WITH r, type(r) AS type, startNode(r)._key AS from, endNode(r)._key AS to, r._claims AS claims
     DELETE r
     RETURN type, from, to, claims`,
    {
      rows: [...moves].map(([key, tags]) => ({ key, marks: [...tags.keys()].map((tag) => tag.slice(LOAD_ID_LENGTH)) })),
    },
  );
  const links = taken.flatMap(({ type, from, to, claims }) =>
    decodeLinkClaims(claims).map((claim) => ({
      ...claim,
      type,
      from: moves.get(from)?.get(claim.subjectTag) ?? from,
      to: moves.get(to)?.get(claim.objectTag) ?? to,
    })),
  );
  await addLinks(query, links);
}
