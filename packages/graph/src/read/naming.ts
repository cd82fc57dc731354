import { schemaWords } from "#facts";
import type { Query } from "../neo4j/database.js";
import { escapeToken } from "../neo4j/escape-token.js";
import { isBookkeeping } from "../model/tokens.js";

/** The property keys that can hold a node's name. The first that the node has does. */
export type NameKeys = readonly string[];

export const OWN_NAME_KEYS: NameKeys = ["name"];

/** Best first, matched against a key's words. */
const NAME_LIKE = [
  /^name$/,
  /^(名称|名字|姓名)$/,
  /^(full|display) ?name$/,
  /^(title|标题)$/,
  /^(rdfs |(skos )?pref ?)?label$/,
  /^(?!(first|last|middle|given|family|sur|nick) ?name$).*(name|名称)$/,
  /title$/,
  /name$/,
];

/** For a graph that askgraph did not build. */
export async function findNameKeys(query: Query): Promise<NameKeys> {
  const rows = await query<{ key: string }>("CALL db.propertyKeys() YIELD propertyKey AS key RETURN key ORDER BY key");
  const keys = rows.map(({ key }) => key).filter((key) => !isBookkeeping(key));
  const found = new Set(NAME_LIKE.flatMap((pattern) => keys.filter((key) => pattern.test(schemaWords(key)))));
  return found.size > 0 ? [...found] : OWN_NAME_KEYS;
}

/** Cypher for a node's name. In someone's own graph the property may hold a number or a list. */
export function nameOf(node: string, nameKeys: NameKeys): string {
  if (nameKeys === OWN_NAME_KEYS) return `${node}.name`;
  return `toStringOrNull(coalesce(${nameKeys.map((key) => `${node}.${escapeToken(key)}`).join(", ")}))`;
}

/** The keys, out of all that a node has, that a question can ask for. */
export function askableKeys(keys: readonly string[], nameKeys: NameKeys): string[] {
  const nameKey = nameKeys.find((key) => keys.includes(key));
  return keys.filter((key) => key !== nameKey && !isBookkeeping(key));
}
