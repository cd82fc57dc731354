import { resolve } from "node:path";
import type { Connection } from "#graph";
import { defaultHome } from "#infra";

export interface Settings {
  readonly home: string;
  /** The Neo4j to use in place of the local one. */
  readonly external?: Connection;
  readonly redisUrl?: string;
  readonly logRequests: boolean;
  readonly apiKey?: string;
}

/** An empty variable counts as unset. */
export function readSettings(): Settings {
  const { ASKGRAPH_HOME, ASKGRAPH_API_KEY, NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD, NEO4J_DATABASE } = process.env;
  return {
    home: resolve(ASKGRAPH_HOME || defaultHome),
    redisUrl: process.env.REDIS_URL || undefined,
    logRequests: process.env.ASKGRAPH_LOG === "requests",
    apiKey: ASKGRAPH_API_KEY || undefined,
    external: NEO4J_URI
      ? {
          uri: NEO4J_URI,
          username: NEO4J_USERNAME || "neo4j",
          password: NEO4J_PASSWORD ?? "",
          database: NEO4J_DATABASE || undefined,
        }
      : undefined,
  };
}
