import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";
import { z } from "zod";
import { AskgraphError } from "#facts";
import { acquireLock, isLocked, withLock } from "./file-lock.js";
import { LOOPBACK } from "./neo4j-settings.js";
import { readState, writeState } from "./state-file.js";
import { stopProcess } from "./stop-process.js";

const redisState = z.object({ pid: z.int(), port: z.int(), password: z.string() });
type RedisState = z.infer<typeof redisState>;

function redisFiles(home: string): Record<"root" | "conf" | "log" | "state" | "launchLock" | "aliveLock", string> {
  const root = resolve(home, "redis");
  const [conf, log, state] = [join(root, "redis.conf"), join(root, "redis.log"), join(root, "state.json")];
  return { root, conf, log, state, launchLock: join(root, "launch.lock"), aliveLock: join(root, "alive.lock") };
}

function running(home: string): RedisState | undefined {
  const files = redisFiles(home);
  return isLocked(files.aliveLock) ? readState(files.state, redisState) : undefined;
}

export function hasRedisServer(): boolean {
  return spawnSync("redis-server", ["--version"]).status === 0;
}

/** The last start's port and password are kept, so that running workers find it again. */
async function start(home: string): Promise<RedisState> {
  const files = redisFiles(home);
  const last = readState(files.state, redisState);
  const [port, password] = [
    await getPort({ host: LOOPBACK, port: last?.port }),
    last?.password ?? randomBytes(24).toString("hex"),
  ];
  const settings = [
    `bind ${LOOPBACK}`,
    `port ${port}`,
    `requirepass ${password}`,
    "appendonly yes",
    'save ""',
    "maxmemory-policy noeviction",
  ];
  writeState(files.conf, `${settings.join("\n")}\n`);
  const [aliveLock, log] = [await acquireLock(files.aliveLock), openSync(files.log, "w")];
  // The server inherits the lock as its standard input, and so holds it exactly as long as it lives.
  const server = spawn("redis-server", [files.conf], { cwd: files.root, detached: true, stdio: [aliveLock, log, log] });
  const state = { pid: server.pid ?? 0, port, password };
  writeState(files.state, JSON.stringify(state));
  server.unref();
  closeSync(aliveLock);
  closeSync(log);
  while (!/Ready to accept connections/i.test(readFileSync(files.log, "utf8"))) {
    if (!isLocked(files.aliveLock)) throw new AskgraphError("unavailable", `Redis did not start. See ${files.log}`);
    await sleep(10);
  }
  return state;
}

/** The URL of the Redis of `home`, which is started if need be and left running. Undefined if there is no `redis-server`. */
export async function ensureLocalRedis(home: string): Promise<string | undefined> {
  if (!running(home) && !hasRedisServer()) return undefined;
  const files = redisFiles(home);
  mkdirSync(files.root, { recursive: true, mode: 0o700 });
  const { port, password } = await withLock(files.launchLock, async () => running(home) ?? (await start(home)));
  return `redis://:${password}@${LOOPBACK}:${port}`;
}

/** Holds no secret. */
export function localRedisStatus(home: string): { url: string; pid: number } | undefined {
  const state = running(home);
  return state && { url: `redis://${LOOPBACK}:${state.port}`, pid: state.pid };
}

export async function stopLocalRedis(home: string): Promise<void> {
  const files = redisFiles(home);
  if (!existsSync(files.root)) return;
  await withLock(files.launchLock, async () => {
    const state = running(home);
    if (state) await stopProcess(state.pid, files.aliveLock);
  });
}
