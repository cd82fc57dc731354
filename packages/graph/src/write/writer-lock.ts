import { randomUUID } from "node:crypto";
import { AskgraphError } from "#facts";
import type { Database, Query } from "../neo4j/database.js";

/** Runs one transaction of the only writer. */
export type Transact = <T>(work: (query: Query) => Promise<T>) => Promise<T>;

async function graphId(database: Database): Promise<string | undefined> {
  const [row] = await database.write<{ id: string }>("MATCH (marker:_Meta {_key: 'graph'}) RETURN marker._id AS id");
  return row?.id;
}

/**
 * Runs `work` once no other process is writing. The lock is a node held by an open transaction,
 * so Neo4j frees it the moment a killed writer's connection closes.
 */
export async function asOnlyWriter<T>(database: Database, work: (transact: Transact) => Promise<T>): Promise<T> {
  const writer = randomUUID();

  // A writer that lost the lock's connection and no other must stop as soon as its successor starts.
  const transact: Transact = (step) =>
    database.transaction(async (query) => {
      const [row] = await query<{ writer: string }>(
        "MATCH (marker:_Meta {_key: 'graph'}) SET marker._busy = true REMOVE marker._busy RETURN marker._writer AS writer",
      );
      if (row?.writer !== writer)
        throw new AskgraphError("unavailable", "Another writer took over the graph. Try again.");
      return step(query);
    });

  return database.transaction(
    async (query) => {
      await query("MATCH (lock:_Lock) SET lock._held = true REMOVE lock._held");
      await database.write("MATCH (marker:_Meta {_key: 'graph'}) SET marker._writer = $writer", { writer });
      return work(transact);
    },
    { askgraphWriter: await graphId(database) },
  );
}

/** Whether some process holds the lock or is waiting for it. */
export async function hasLiveWriter(database: Database): Promise<boolean> {
  const rows = await database.write("SHOW TRANSACTIONS YIELD metaData WHERE metaData.askgraphWriter = $id RETURN 1", {
    id: await graphId(database),
  });
  return rows.length > 0;
}
