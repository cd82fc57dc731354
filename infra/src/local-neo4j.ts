import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import getPort, { clearLockedPorts } from "get-port";
import { z } from "zod";
import { AskgraphError } from "#facts";
import { withLock } from "./file-lock.js";
import { neo4jFiles, type Neo4jFiles } from "./folders.js";
import { requireJava } from "./java.js";
import { ensureNeo4jJars } from "./neo4j-jars.js";
import { readPassword, setInitialPassword } from "./neo4j-password.js";
import { becomesReady, runningProcess, spawnNeo4j, startFailure } from "./neo4j-process.js";
import { LOOPBACK, neo4jSettings, type Ports } from "./neo4j-settings.js";
import { readState, writeState } from "./state-file.js";
import { stopProcess } from "./stop-process.js";

const USERNAME = "neo4j";
const START_ATTEMPTS = 3;
const savedPorts = z.object({ bolt: z.int(), http: z.int() });

interface Address {
  readonly uri: string;
  readonly username: string;
  /** Neo4j Browser, with all but the password filled in. */
  readonly browserUrl: string;
  readonly passwordFile: string;
}

export interface LocalNeo4j extends Address {
  readonly password: string;
}

export interface LocalNeo4jStatus extends Address {
  readonly pid: number;
  /** False while it is starting. */
  readonly ready: boolean;
  readonly logFile: string;
}

/** Starts the Neo4j of `home` unless it is running, and leaves it running. */
export async function ensureLocalNeo4j(
  home: string,
  { onProgress }: { onProgress?: (message: string) => void } = {},
): Promise<LocalNeo4j> {
  const files = neo4jFiles(home);
  mkdirSync(files.conf, { recursive: true, mode: 0o700 });
  return withLock(
    files.launchLock,
    async () => {
      if (!(await becomesReady(files))) await start(files, onProgress);
      return { ...address(files), password: readPassword(files) };
    },
    () => onProgress?.("Waiting for another command that is starting or stopping Neo4j"),
  );
}

/** Undefined when it is not running. Starts nothing. */
export function localNeo4jStatus(home: string): LocalNeo4jStatus | undefined {
  const files = neo4jFiles(home);
  const running = runningProcess(files);
  return running && { ...address(files), ...running, logFile: files.log };
}

/** Resolves once it has exited, with whether it was running. */
export async function stopLocalNeo4j(home: string): Promise<boolean> {
  const files = neo4jFiles(home);
  if (!existsSync(files.root)) return false;
  return withLock(files.launchLock, async () => {
    const running = runningProcess(files);
    if (running) await stopProcess(running.pid, files.aliveLock);
    return running !== undefined;
  });
}

async function start(files: Neo4jFiles, onProgress?: (message: string) => void): Promise<void> {
  // There a child does not inherit the lock that shows it is alive.
  if (process.platform === "win32") {
    throw new AskgraphError("unavailable", "The local Neo4j does not run on Windows. Use WSL, or set NEO4J_URI.");
  }
  await requireJava();
  const classPath = join(await ensureNeo4jJars(onProgress), "*");
  onProgress?.(`Starting Neo4j in ${files.root}`);
  for (let attempt = 1; ; attempt++) {
    writeFileSync(join(files.conf, "neo4j.conf"), neo4jSettings(await choosePorts(files)));
    await setInitialPassword(files, classPath);
    await spawnNeo4j(files, classPath);
    if (await becomesReady(files)) return;
    // A port can be taken in the seconds between choosing and binding it.
    const { portTaken, error } = startFailure(files);
    if (!portTaken || attempt === START_ATTEMPTS) throw error;
  }
}

/** The last start's ports while they are free, so that running servers and bookmarks survive a restart. */
async function choosePorts(files: Neo4jFiles): Promise<Ports> {
  const last = readState(files.ports, savedPorts);
  clearLockedPorts();
  const ports = {
    bolt: await getPort({ host: LOOPBACK, port: last?.bolt }),
    http: await getPort({ host: LOOPBACK, port: last?.http }),
  };
  writeState(files.ports, JSON.stringify(ports));
  return ports;
}

function address(files: Neo4jFiles): Address {
  const { bolt, http } = savedPorts.parse(readState(files.ports, savedPorts));
  const connectUrl = encodeURIComponent(`bolt://${USERNAME}@${LOOPBACK}:${bolt}`);
  return {
    uri: `bolt://${LOOPBACK}:${bolt}`,
    username: USERNAME,
    browserUrl: `http://${LOOPBACK}:${http}/browser/?connectURL=${connectUrl}`,
    passwordFile: files.password,
  };
}
