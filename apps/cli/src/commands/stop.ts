import { localNeo4jStatus, stopLocalNeo4j, stopServers } from "#infra";
import { readSettings } from "../../../operations/src/settings.js";
import { note, printResult, type OutputOptions } from "../output.js";

export async function stop(options: OutputOptions): Promise<void> {
  const { home } = readSettings();
  const stopped = (await stopServers(home)).map(({ url }) => url);
  const neo4j = localNeo4jStatus(home);
  if (neo4j) note("Stopping Neo4j");
  if (await stopLocalNeo4j(home)) stopped.push(neo4j?.uri ?? "Neo4j");
  const summary = stopped.length > 0 ? `Stopped ${stopped.join(" and ")}` : `Nothing is running in ${home}`;
  printResult({ stopped }, () => summary, options);
}
