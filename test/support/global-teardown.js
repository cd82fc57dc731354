import { rm } from "node:fs/promises";
import { stopLocalNeo4j, stopLocalRedis } from "#infra";

export default async function tearDown() {
  if (process.env.ASKGRAPH_TEST_HOME) return;
  await stopLocalRedis(process.env.ASKGRAPH_HOME);
  await stopLocalNeo4j(process.env.ASKGRAPH_HOME);
  await rm(process.env.ASKGRAPH_HOME, { recursive: true });
}
