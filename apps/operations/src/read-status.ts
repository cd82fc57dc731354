import { AskgraphError } from "#facts";
import { localNeo4jStatus, localRedisStatus, type RunningServer, type RunningWorker, servers, workers } from "#infra";
import type { Settings } from "./settings.js";

interface Neo4jStatus {
  readonly local: boolean;
  readonly uri: string;
  readonly username: string;
  readonly ready: boolean;
  readonly database?: string;
  /** Why an external Neo4j is not ready. */
  readonly problem?: string;
  readonly pid?: number;
  readonly browserUrl?: string;
  readonly passwordFile?: string;
  readonly logFile?: string;
}

export interface Status {
  readonly home: string;
  /** Null when the local Neo4j is the one in use and it is stopped. */
  readonly neo4j: Neo4jStatus | null;
  /** Null when there is no REDIS_URL and no local Redis is running. The URL has no password. */
  readonly redis: { readonly url: string; readonly pid?: number } | null;
  readonly servers: readonly RunningServer[];
  /** Those of this home, besides the one in each server. */
  readonly workers: readonly RunningWorker[];
}

/** Starts nothing, and holds no secret. */
export async function readStatus(settings: Settings): Promise<Status> {
  const { home, redisUrl } = settings;
  const redis =
    redisUrl === undefined
      ? (localRedisStatus(home) ?? null)
      : { url: redisUrl.replace(/(?<=\/\/).*@|^[^/]*@|\?.*/g, "") };
  return {
    home,
    neo4j: await neo4jStatus(settings),
    redis,
    servers: servers.running(home),
    workers: workers.running(home),
  };
}

async function neo4jStatus(settings: Settings): Promise<Neo4jStatus | null> {
  if (!settings.external) {
    const status = localNeo4jStatus(settings.home);
    return status ? { local: true, ...status } : null;
  }
  const { uri, username, database } = settings.external;
  const { connectGraph } = await import("./connect-graph.js");
  try {
    await (await connectGraph(settings)).close();
    return { local: false, uri, username, database, ready: true };
  } catch (error) {
    if (!(error instanceof AskgraphError)) throw error;
    return { local: false, uri, username, database, ready: false, problem: error.message };
  }
}
