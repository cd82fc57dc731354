import { bearerOf, borneNames } from "../model/bearer.js";
import type { Claim } from "../model/claim.js";
import { nameKey } from "../model/keys.js";
import type { Query } from "../neo4j/database.js";
import type { EntityChange } from "./entity-store.js";

/** Starts the pointer to an entity that a mention of the name has joined. */
const JOINED = "+";

/** A pointer is a name's key and then an entity's. An entity whose own key starts with the name needs none. */
function pointersTo(key: string, claims: readonly Claim[]): string[] {
  const held = claims.filter((claim) => claim.id === undefined).map((claim) => nameKey(claim.name));
  const joined = held.filter((name) => !key.startsWith(name)).map((name) => JOINED + name);
  return [...borneNames(bearerOf(key, claims)), ...joined].map((start) => start + key);
}

export async function writeNamePointers(query: Query, changes: readonly EntityChange[]): Promise<void> {
  const before = new Set(changes.flatMap((change) => pointersTo(change.key, change.before)));
  const after = new Set(changes.flatMap((change) => pointersTo(change.key, change.after)));
  const lost = [...before].filter((key) => !after.has(key));
  const gained = [...after].filter((key) => !before.has(key));
  if (lost.length > 0) {
    await query("UNWIND $lost AS key MATCH (n:_Name {_key: key}) USING INDEX n:_Name(_key) DELETE n", { lost });
  }
  if (gained.length > 0) await query("UNWIND $gained AS key CREATE (:_Name {_key: key})", { gained });
}

/** The names that a stored mention without an id has. Only those need their bearers read, who may be very many. */
export async function mentionedNames(query: Query, names: readonly string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const rows = await query<{ name: string }>(
    `UNWIND $names AS name
     MATCH (e:_Entity) USING INDEX e:_Entity(_key) WHERE e._key STARTS WITH name
     RETURN name
     UNION
     UNWIND $names AS name
     MATCH (n:_Name) USING INDEX n:_Name(_key) WHERE n._key STARTS WITH $joined + name
     RETURN name`,
    { names, joined: JOINED },
  );
  return rows.map(({ name }) => name);
}
