import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { packagePath } from "#facts";

const userFolders = envPaths("askgraph", { suffix: "" });

export const defaultHome = userFolders.data;
export const cacheFolder = userFolders.cache;
export const jarListFolder = packagePath("infra/neo4j");

export function neo4jFiles(home: string) {
  const root = resolve(home, "neo4j");
  return {
    root,
    conf: join(root, "conf"),
    databases: join(root, "data/databases"),
    log: join(root, "logs/neo4j.log"),
    /** The JVM's standard output and error. */
    output: join(root, "output.log"),
    password: join(root, "password"),
    ports: join(root, "ports.json"),
    process: join(root, "process.json"),
    /** Held by whichever command is starting or stopping the server. */
    launchLock: join(root, "launch.lock"),
    /** Held by the JVM for as long as it lives. */
    aliveLock: join(root, "alive.lock"),
  };
}

export type Neo4jFiles = ReturnType<typeof neo4jFiles>;
