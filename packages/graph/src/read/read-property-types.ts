import type { Literal } from "#facts";
import { isBookkeeping } from "../model/tokens.js";
import type { Query } from "../neo4j/database.js";

function literalType(neo4jType: string): Literal["type"] {
  if (/long|integer|double|float/i.test(neo4jType)) return "number";
  if (/boolean/i.test(neo4jType)) return "boolean";
  return /date/i.test(neo4jType) ? "date" : "string";
}

/** A property whose values are of several types counts as text. */
export async function readPropertyTypes(query: Query): Promise<Map<string, Literal["type"]>> {
  const rows = await query<{ key: string; types: string[] }>(
    `CALL db.schema.nodeTypeProperties() YIELD propertyName AS key, propertyTypes
     UNWIND propertyTypes AS type
     RETURN key, collect(DISTINCT type) AS types`,
  );
  return new Map(
    rows
      .filter(({ key }) => !isBookkeeping(key))
      .map(({ key, types }) => [key, types.map(literalType).reduce((a, b) => (a === b ? a : "string"))]),
  );
}
