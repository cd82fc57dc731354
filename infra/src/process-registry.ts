import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { acquireLock, isLocked } from "./file-lock.js";
import { readState, writeState } from "./state-file.js";
import { stopProcess } from "./stop-process.js";

const pid = z.int().positive();
const runningServer = z.object({ pid, url: z.string() });
const runningWorker = z.object({ pid, device: z.string() });
export type RunningServer = z.infer<typeof runningServer>;
export type RunningWorker = z.infer<typeof runningWorker>;

export interface Registry<Entry> {
  /** Lets `status` and `stop` find this process for as long as it lives. */
  register(home: string, entry: Omit<Entry, "pid">): Promise<void>;
  running(home: string): Entry[];
  /** Resolves once they have drained and exited. */
  stop(home: string): Promise<Entry[]>;
}

const lockOf = (record: string): string => record.replace(/json$/, "lock");

function registry<Entry extends { pid: number }>(name: string, schema: z.ZodType<Entry>): Registry<Entry> {
  function records(home: string): string[] {
    const folder = join(home, name);
    const files = existsSync(folder) ? readdirSync(folder) : [];
    return files.filter((file) => file.endsWith(".json")).map((file) => join(folder, file));
  }

  function live(home: string): { entry: Entry; lock: string }[] {
    return records(home).flatMap((record) => {
      const lock = lockOf(record);
      const entry = isLocked(lock) ? readState(record, schema) : undefined;
      return entry ? [{ entry, lock }] : [];
    });
  }

  return {
    async register(home, entry) {
      mkdirSync(join(home, name), { recursive: true, mode: 0o700 });
      for (const record of records(home)) {
        if (!isLocked(lockOf(record))) for (const path of [record, lockOf(record)]) rmSync(path, { force: true });
      }
      const record = join(home, name, `${randomUUID()}.json`);
      await acquireLock(lockOf(record));
      writeState(record, JSON.stringify({ pid: process.pid, ...entry }));
    },
    running: (home) => live(home).map(({ entry }) => entry),
    async stop(home) {
      const all = live(home);
      await Promise.all(all.map(({ entry, lock }) => stopProcess(entry.pid, lock)));
      return all.map(({ entry }) => entry);
    },
  };
}

export const servers = registry("servers", runningServer);
export const workers = registry("workers", runningWorker);
