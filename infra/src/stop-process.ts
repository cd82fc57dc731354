import { setTimeout as sleep } from "node:timers/promises";
import { isLocked } from "./file-lock.js";

const GRACE_MS = 60_000;

/** Signals `pid` only while it holds `aliveLock`, so a number that the system has given out again is left alone. */
export async function stopProcess(pid: number, aliveLock: string): Promise<void> {
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    if (!isLocked(aliveLock)) return;
    process.kill(pid, signal);
    const deadline = Date.now() + GRACE_MS;
    while (isLocked(aliveLock) && Date.now() < deadline) await sleep(50);
  }
}
