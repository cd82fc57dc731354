import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// Jest maps no module names for this file, so this is the build, which `npm test` brings up to date.
import { ensureLocalNeo4j } from "#infra";

/** The tests of jobs need a real Redis, and those of the console a real browser. */
function installMissing() {
  const missing = ["redis-server", "chromium"].filter((name) => spawnSync(name, ["--version"]).status !== 0).join(" ");
  if (missing === "") return;
  const sudo = process.getuid() === 0 ? "" : "sudo ";
  const install = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${missing}`;
  console.error(`Installing ${missing} with apt-get. On another system, put them on the PATH.`);
  execSync(`${sudo}apt-get update -qq && ${install}`, { stdio: "inherit" });
}

/** Starts the one Neo4j that all test files share. */
export default async function setUp() {
  installMissing();
  const home = process.env.ASKGRAPH_TEST_HOME || mkdtempSync(join(tmpdir(), "askgraph-test-"));
  // Tests wipe databases, so neither they nor the commands that they run may find the user's own.
  for (const name of Object.keys(process.env)) {
    if (/^(NEO4J_|REDIS_|ASKGRAPH_(?!TEST_HOME$))/.test(name)) Reflect.deleteProperty(process.env, name);
  }
  process.env.ASKGRAPH_HOME = home;
  const { uri, username, password } = await ensureLocalNeo4j(home, { onProgress: console.error });
  process.env.ASKGRAPH_TEST_CONNECTION = JSON.stringify({ uri, username, password });
}
