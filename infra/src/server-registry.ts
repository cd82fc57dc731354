import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { acquireLock, isLocked } from "./file-lock.js";
import { readState, writeState } from "./state-file.js";
import { stopProcess } from "./stop-process.js";

const runningServer = z.object({ pid: z.int().positive(), url: z.string() });
export type RunningServer = z.infer<typeof runningServer>;

/** Lets `status` and `stop` find this process for as long as it lives. */
export async function registerServer(home: string, url: string): Promise<void> {
  const folder = join(home, "servers");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const record of records(home)) {
    if (!isLocked(lockOf(record))) for (const path of [record, lockOf(record)]) rmSync(path, { force: true });
  }
  const record = join(folder, `${randomUUID()}.json`);
  await acquireLock(lockOf(record));
  writeState(record, JSON.stringify({ pid: process.pid, url }));
}

export function runningServers(home: string): RunningServer[] {
  return liveRecords(home).map(({ server }) => server);
}

/** Resolves once they have drained and exited. */
export async function stopServers(home: string): Promise<RunningServer[]> {
  const live = liveRecords(home);
  await Promise.all(live.map(({ server, lock }) => stopProcess(server.pid, lock)));
  return live.map(({ server }) => server);
}

function liveRecords(home: string): { server: RunningServer; lock: string }[] {
  return records(home).flatMap((record) => {
    const lock = lockOf(record);
    const server = isLocked(lock) ? readState(record, runningServer) : undefined;
    return server ? [{ server, lock }] : [];
  });
}

function records(home: string): string[] {
  const folder = join(home, "servers");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => join(folder, name));
}

function lockOf(record: string): string {
  return record.replace(/json$/, "lock");
}
