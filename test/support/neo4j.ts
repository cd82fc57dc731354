import neo4j from "neo4j-driver";

export interface TestConnection {
  readonly uri: string;
  readonly username: string;
  readonly password: string;
}

/** The real Neo4j that Jest's global set-up started. Test files share it, one file at a time. */
export function testConnection(): TestConnection {
  const connection = process.env.ASKGRAPH_TEST_CONNECTION;
  if (!connection) throw new Error("No test database: run the tests with `npm test`.");
  return JSON.parse(connection) as TestConnection;
}

export async function runCypher(cypher: string, parameters = {}): Promise<Record<string, unknown>[]> {
  const { uri, username, password } = testConnection();
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
  try {
    const { records } = await driver.session().run(cypher, parameters);
    return records.map((record) => record.toObject());
  } finally {
    await driver.close();
  }
}

/** Leaves the database as a new one is: no nodes, no constraints, and only the built-in indexes. */
export async function wipeDatabase(): Promise<void> {
  await runCypher("MATCH (node) CALL (node) { DETACH DELETE node } IN TRANSACTIONS OF 10000 ROWS");
  for (const { name } of await runCypher("SHOW CONSTRAINTS YIELD name")) {
    await runCypher("DROP CONSTRAINT $name", { name });
  }
  for (const { name } of await runCypher("SHOW INDEXES YIELD name, type WHERE type <> 'LOOKUP' RETURN name")) {
    await runCypher("DROP INDEX $name", { name });
  }
}
