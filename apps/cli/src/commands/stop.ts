import { localNeo4jStatus, localRedisStatus, servers, stopLocalNeo4j, stopLocalRedis, workers } from "#infra";
import { readSettings } from "../../../operations/src/settings.js";
import { note, printResult, type OutputOptions } from "../output.js";

export async function stop(options: OutputOptions): Promise<void> {
  const { home } = readSettings();
  const stopped = (await servers.stop(home)).map(({ url }) => url);
  stopped.push(...(await workers.stop(home)).map(({ pid }) => `worker ${pid}`));
  const redis = localRedisStatus(home);
  await stopLocalRedis(home);
  if (redis) stopped.push(redis.url);
  const neo4j = localNeo4jStatus(home);
  if (neo4j) note("Stopping Neo4j");
  if (await stopLocalNeo4j(home)) stopped.push(neo4j?.uri ?? "Neo4j");
  const summary = stopped.length > 0 ? `Stopped ${stopped.join(" and ")}` : `Nothing is running in ${home}`;
  printResult({ stopped }, () => summary, options);
}
