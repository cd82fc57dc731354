import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Neo4jError } from "neo4j-driver";
import { AskgraphError } from "#facts";
import type { Database, Query } from "./database.js";

const FORMAT = 1;

const SCHEMA = [
  "CREATE CONSTRAINT askgraph_meta IF NOT EXISTS FOR (m:_Meta) REQUIRE m._key IS UNIQUE",
  // These two have one writer at a time, so they are spared the cost of a constraint.
  "CREATE INDEX askgraph_entity IF NOT EXISTS FOR (e:_Entity) ON (e._key)",
  "CREATE INDEX askgraph_name IF NOT EXISTS FOR (n:_Name) ON (n._key)",
];

export type Ownership = "askgraph" | "empty" | "foreign";

export async function readOwnership(query: Query): Promise<Ownership> {
  // Data is looked for before the marker: a marker written in between then cannot pass for someone's data.
  const [row] = await query<{ used: boolean; format: bigint | null }>(
    `CALL { OPTIONAL MATCH (n) RETURN n IS NOT NULL AS used LIMIT 1 }
     OPTIONAL MATCH (marker:_Meta {_key: 'graph'})
     RETURN used, marker._format AS format`,
  );
  if (!row?.used) return "empty";
  if (row.format === null) return "foreign";
  if (row.format > FORMAT) {
    throw new AskgraphError(
      "bad_input",
      `This graph is in format ${String(row.format)}, and this askgraph knows format ${String(FORMAT)}. Upgrade askgraph.`,
    );
  }
  return "askgraph";
}

/** Comes before every write. Marks an empty database as askgraph's, and refuses someone's own. */
export async function takeOwnership(database: Database): Promise<void> {
  const ownership = await readOwnership(database.write);
  if (ownership === "askgraph") return;
  if (ownership === "foreign") {
    throw new AskgraphError(
      "read_only",
      "This database holds data that askgraph did not write, so it is only read. " +
        "To combine it with files, import it into an empty one.",
    );
  }
  await createSchema(database);
  await database.write(
    `MERGE (marker:_Meta {_key: 'graph'}) ON CREATE SET marker._format = $format, marker._id = $id, marker._revision = $id
     FOREACH (created IN CASE WHEN marker._id = $id THEN [1] ELSE [] END | CREATE (:_Lock))`,
    { format: BigInt(FORMAT), id: randomUUID() },
  );
}

async function createSchema(database: Database, attempts = 5): Promise<void> {
  try {
    for (const statement of SCHEMA) await database.write(statement);
    await database.write("CALL db.awaitIndexes()");
  } catch (error) {
    // Two processes that start on one empty database collide here, in spite of IF NOT EXISTS.
    if (attempts === 1 || !(error instanceof Neo4jError)) throw error;
    await setTimeout(200);
    await createSchema(database, attempts - 1);
  }
}
