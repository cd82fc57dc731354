import type { Query } from "../neo4j/database.js";

/** Someone's own graph has no marker, so its revision is its counts, which Neo4j keeps ready. */
export async function readRevision(query: Query): Promise<string> {
  const [row] = await query<{ revision: string }>(
    `CALL { MATCH (n) RETURN count(n) AS nodes }
     CALL { MATCH ()-[r]->() RETURN count(r) AS links }
     OPTIONAL MATCH (marker:_Meta {_key: 'graph'})
     RETURN coalesce(marker._revision, toString(nodes) + '/' + toString(links)) AS revision`,
  );
  return row?.revision ?? "";
}
