import { join } from "node:path";
import { openGraph, type Graph } from "#graph";
import { ensureLocalNeo4j } from "#infra";
import type { Settings } from "./settings.js";

/** Starts the local Neo4j, if that is the one in use and it is not running. */
export async function connectGraph(
  { home, external }: Settings,
  onProgress?: (message: string) => void,
): Promise<Graph> {
  const connection = external ?? (await ensureLocalNeo4j(home, { onProgress }));
  return openGraph(connection, { sharedFolder: join(home, "shared") });
}
