import { groupBy } from "#facts";
import { type Claim, encodeClaims } from "../model/claim.js";
import { describeEntity } from "../model/describe-entity.js";
import type { SourceOf } from "../model/evidence.js";
import { weighValues } from "../model/weigh-values.js";
import type { Query } from "../neo4j/database.js";
import { labelsText } from "../neo4j/escape-token.js";
import { toProperty } from "../neo4j/property-values.js";

export interface StoredEntity {
  readonly key: string;
  readonly claims: string;
}

/** An entity with no claims does not exist. */
export interface EntityChange {
  readonly key: string;
  readonly before: readonly Claim[];
  readonly after: readonly Claim[];
}

/** The hint matters: a plan made while the graph was small would scan it for each row. */
export function matchEntity(variable: string, key: string): string {
  return `MATCH (${variable}:_Entity {_key: ${key}}) USING INDEX ${variable}:_Entity(_key)`;
}

export function entitiesByKey(query: Query, keys: readonly string[]): Promise<StoredEntity[]> {
  return query(`UNWIND $keys AS key ${matchEntity("e", "key")} RETURN key, e._claims AS claims`, { keys });
}

/** An entity goes by the name that its key starts with, and by those that point to it. */
export function entitiesByName(query: Query, names: readonly string[]): Promise<StoredEntity[]> {
  return query(
    `UNWIND $names AS name
     MATCH (e:_Entity) USING INDEX e:_Entity(_key) WHERE e._key STARTS WITH name
     RETURN e._key AS key, e._claims AS claims
     UNION ALL
     UNWIND $names AS name
     MATCH (n:_Name) USING INDEX n:_Name(_key) WHERE n._key STARTS WITH name
     WITH DISTINCT substring(n._key, size(name)) AS key
     ${matchEntity("e", "key")}
     RETURN key, e._claims AS claims`,
    { names },
  );
}

/** Creates and updates the nodes. Deleting them is a step of its own, as their links may have to move first. */
export async function writeEntities(query: Query, changes: readonly EntityChange[], sourceOf: SourceOf): Promise<void> {
  const nodes = changes.filter(({ after }) => after.length > 0).map((change) => nodeFor(change, sourceOf));
  for (const [cypher, group] of groupBy(nodes, (node) => node.cypher)) {
    await query(cypher, { rows: group.map((node) => node.properties) });
  }
}

export async function deleteEntities(query: Query, changes: readonly EntityChange[]): Promise<void> {
  const keys = changes.filter(({ after }) => after.length === 0).map(({ key }) => key);
  if (keys.length > 0) await query(`UNWIND $keys AS key ${matchEntity("e", "key")} DETACH DELETE e`, { keys });
}

function nodeFor({ key, before, after }: EntityChange, sourceOf: SourceOf): { cypher: string; properties: object } {
  const { name, id, labels, aliases } = describeEntity(after);
  const properties: Record<string, unknown> = { name, _key: key, _claims: encodeClaims(after) };
  if (id !== undefined) properties.id = id;
  if (aliases.length > 0) properties.aliases = aliases;
  const stated = after.filter((claim) => !claim.unlike);
  if (stated.length > 0 && stated.every((claim) => claim.declared)) properties._guessed = true;
  if (stated.every((claim) => (claim.label ?? claim.id) === undefined)) {
    const [unlike] = after.flatMap((claim) => (claim.unlike && claim.label === labels[0] ? [claim.unlike] : [])).sort();
    if (unlike) properties._unlike = unlike;
  }
  for (const [property, values] of weighValues(after, sourceOf)) {
    properties[property] = toProperty(values.filter(({ shown }) => shown).map(({ value }) => value));
  }
  const write =
    before.length === 0
      ? `CREATE (e:_Entity${labelsText(labels)})`
      : matchEntity("e", "row._key") + relabel(describeEntity(before).labels, labels);
  return { cypher: `UNWIND $rows AS row ${write} SET e = row`, properties };
}

function relabel(before: readonly string[], after: readonly string[]): string {
  const lost = labelsText(before.filter((label) => !after.includes(label)));
  const gained = labelsText(after.filter((label) => !before.includes(label)));
  return (lost && ` REMOVE e${lost}`) + (gained && ` SET e${gained}`);
}
