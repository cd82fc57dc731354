import { spawn } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, renameSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { AskgraphError } from "#facts";
import { acquireLock, isLocked } from "./file-lock.js";
import type { Neo4jFiles } from "./folders.js";
import { javaCommand, javaEnvironment } from "./java.js";
import { readState, writeState } from "./state-file.js";

const START_TIMEOUT_MS = 300_000;
const JVM_OPTIONS = [
  "-Xmx2g",
  "-XX:+ExitOnOutOfMemoryError",
  "-Dfile.encoding=UTF-8",
  "-Dio.netty.tryReflectionSetAccessible=true",
  "--add-opens=java.base/java.nio=ALL-UNNAMED",
  "--add-opens=java.base/java.io=ALL-UNNAMED",
  "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
];

const processState = z.object({ pid: z.int().positive(), ready: z.boolean() });
type ProcessState = z.infer<typeof processState>;

export function runningProcess(files: Neo4jFiles): ProcessState | undefined {
  return isLocked(files.aliveLock) ? readState(files.process, processState) : undefined;
}

function recordProcess(files: Neo4jFiles, state: ProcessState): void {
  writeState(files.process, JSON.stringify(state));
}

/** Starts a JVM that outlives this process. */
export async function spawnNeo4j(files: Neo4jFiles, classPath: string): Promise<void> {
  rmSync(files.process, { force: true });
  const aliveLock = await acquireLock(files.aliveLock);
  // Whatever the log says must be about this start.
  if (existsSync(files.log)) renameSync(files.log, `${files.log}.previous`);
  const output = openSync(files.output, "w");
  const entry = ["org.neo4j.server.CommunityEntryPoint", `--home-dir=${files.root}`, `--config-dir=${files.conf}`];
  const jvm = spawn(javaCommand(), ["-cp", classPath, ...JVM_OPTIONS, ...entry], {
    cwd: files.root,
    env: javaEnvironment(),
    detached: true,
    // The JVM inherits the lock as its standard input, and so holds it exactly as long as it lives.
    stdio: [aliveLock, output, output],
  });
  if (jvm.pid) recordProcess(files, { pid: jvm.pid, ready: false });
  jvm.unref();
  closeSync(aliveLock);
  closeSync(output);
}

/** False if there is no JVM, or it exits first. The log decides, as an open port could be another program's. */
export async function becomesReady(files: Neo4jFiles): Promise<boolean> {
  const deadline = Date.now() + START_TIMEOUT_MS;
  for (let state = runningProcess(files); state; state = runningProcess(files)) {
    if (state.ready) return true;
    if (/ Started\.$/m.test(readLog(files.log))) {
      recordProcess(files, { ...state, ready: true });
      return true;
    }
    if (Date.now() > deadline) {
      throw new AskgraphError("unavailable", `Neo4j is not up after five minutes. See ${files.log}`);
    }
    await sleep(100);
  }
  return false;
}

export function startFailure(files: Neo4jFiles): { portTaken: boolean; error: AskgraphError } {
  const log = readLog(files.log);
  const causes = [...log.matchAll(/^Caused by: (.+)/gm)];
  const cause = causes.at(-1)?.[1] ?? readLog(files.output).trim().split("\n")[0];
  return {
    portTaken: log.includes("already in use"),
    error: new AskgraphError("unavailable", `Neo4j did not start: ${cause}. See ${files.log} and ${files.output}`),
  };
}

function readLog(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}
