import { groupBy } from "#facts";
import { borneNames } from "../model/bearer.js";
import { type Claim, mergeClaims } from "../model/claim.js";
import { statedAliases } from "../model/describe-entity.js";
import { nameKey, ownKey } from "../model/keys.js";
import { resolveName } from "../model/resolve-name.js";
import type { Query } from "../neo4j/database.js";
import { claimKey } from "./chunk-claims.js";
import { Draft } from "./draft.js";
import type { EntityChange } from "./entity-store.js";
import type { Moves } from "./link-store.js";
import { mentionedNames } from "./name-pointers.js";

export type Edit = "add" | "drop";

/** The entity that holds a claim, and the claim's spelling there. */
export interface Home {
  readonly key: string;
  readonly name: string;
}

export interface Revision {
  readonly changes: readonly EntityChange[];
  readonly moves: Moves;
  /** By claim key, for every claim without an id whose name was resolved. */
  readonly homes: ReadonlyMap<string, Home>;
}

/** Works out, without writing, what adding or dropping claims does: every name that they touch is resolved afresh. */
export async function reviseClaims(query: Query, edit: Edit, claims: readonly Claim[]): Promise<Revision> {
  const draft = new Draft(query);
  const homes = new Map<string, Home>();
  const byKey = groupBy(claims.filter(hasId), ownKey);
  const byName = groupBy(
    claims.filter((claim) => !hasId(claim)),
    (claim) => nameKey(claim.name),
  );
  const touched = new Set<string>();

  await draft.fetchKeys([...byKey.keys()]);
  for (const [key, edited] of byKey) {
    const before = draft.bearer(key);
    draft.set(key, applyEdit(draft.claims(key), edit, edited));
    const after = draft.bearer(key);
    if (JSON.stringify(before) === JSON.stringify(after)) continue;
    for (const name of [...borneNames(before), ...borneNames(after)]) touched.add(name);
  }
  const names = new Set([...byName.keys(), ...(await mentionedNames(query, [...touched]))]);

  // Records without ids take their aliases with them, so those names wait for a second round. It moves no record.
  const aliases = new Set<string>();
  await draft.fetchNames(names);
  for (const name of names) {
    const held = claimsNamed(draft, name);
    const edited = byName.get(name) ?? [];
    place(draft, name, applyEdit(held, edit, edited), homes);
    const typed = [...held, ...edited].filter((claim) => claim.label !== undefined);
    for (const alias of statedAliases(typed)) aliases.add(nameKey(alias));
  }
  await draft.fetchNames(aliases);
  for (const name of aliases) place(draft, name, claimsNamed(draft, name), homes);

  const changes = draft.changes();
  return { changes, homes, moves: movesIn(changes, homes) };
}

function hasId(claim: Claim): boolean {
  return claim.id !== undefined;
}

function isNamed(claim: Claim, name: string): boolean {
  return !hasId(claim) && nameKey(claim.name) === name;
}

function applyEdit(held: readonly Claim[], edit: Edit, edited: readonly Claim[]): Claim[] {
  const byTag = new Map(held.map((claim) => [claim.tag, claim]));
  for (const claim of edited) {
    if (edit === "add") byTag.set(claim.tag, mergeClaims(byTag.get(claim.tag), claim));
    else byTag.delete(claim.tag);
  }
  return [...byTag.values()];
}

function claimsNamed(draft: Draft, name: string): Claim[] {
  const claims = draft.keysUnder(name).flatMap((key) => draft.claims(key).filter((claim) => isNamed(claim, name)));
  return [...new Map(claims.map((claim) => [claim.tag, claim])).values()];
}

function place(draft: Draft, name: string, claims: readonly Claim[], homes: Map<string, Home>): void {
  const keys = draft.keysUnder(name);
  const placed = new Map<string, Claim[]>(keys.map((key) => [key, []]));
  for (const [claim, targets] of resolveName(
    name,
    claims,
    keys.map((key) => draft.bearer(key)),
  )) {
    for (const key of targets) {
      const group = placed.get(key);
      if (group) group.push(claim);
      else placed.set(key, [claim]);
      if (!claim.aliasOnly) homes.set(claimKey(claim), { key, name: claim.name });
    }
  }
  for (const [key, arrivals] of placed) {
    const held = draft.claims(key);
    const others = held.filter((claim) => !isNamed(claim, name));
    if (arrivals.length > 0 || others.length < held.length) draft.set(key, [...others, ...arrivals]);
  }
}

function movesIn(changes: readonly EntityChange[], homes: ReadonlyMap<string, Home>): Moves {
  const moves = new Map<string, Map<string, string>>();
  for (const { key, before } of changes) {
    for (const claim of before) {
      const home = homes.get(claimKey(claim));
      if (home && home.key !== key)
        moves.set(key, (moves.get(key) ?? new Map<string, string>()).set(claim.tag, home.key));
    }
  }
  return moves;
}
