import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// Jest maps no module names for this file, so this is the build, which `npm test` brings up to date.
import { ensureLocalNeo4j } from "#infra";

/** Starts the one Neo4j that all test files share. */
export default async function setUp() {
  const home = process.env.ASKGRAPH_TEST_HOME || mkdtempSync(join(tmpdir(), "askgraph-test-"));
  // Tests wipe databases, so neither they nor the commands that they run may find the user's own.
  for (const name of Object.keys(process.env)) {
    if (/^(NEO4J_|REDIS_|ASKGRAPH_(?!TEST_HOME$))/.test(name)) Reflect.deleteProperty(process.env, name);
  }
  process.env.ASKGRAPH_HOME = home;
  const { uri, username, password } = await ensureLocalNeo4j(home, { onProgress: console.error });
  process.env.ASKGRAPH_TEST_CONNECTION = JSON.stringify({ uri, username, password });
}
