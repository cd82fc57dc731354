import { closeSync, existsSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";

/** Returns a descriptor that holds the lock until every copy of it is closed, which the system does on any exit. */
export async function acquireLock(path: string, onWait?: () => void): Promise<number> {
  const descriptor = openSync(path, "a+", 0o600);
  if (tryLock(descriptor)) return descriptor;
  onWait?.();
  while (!tryLock(descriptor)) await sleep(50);
  return descriptor;
}

export async function withLock<T>(path: string, work: () => Promise<T>, onWait?: () => void): Promise<T> {
  const descriptor = await acquireLock(path, onWait);
  try {
    return await work();
  } finally {
    closeSync(descriptor);
  }
}

export function isLocked(path: string): boolean {
  if (!existsSync(path)) return false;
  const descriptor = openSync(path, "r");
  try {
    return !tryLock(descriptor, { shared: true });
  } finally {
    closeSync(descriptor);
  }
}

/** Runs `work` under the lock if the lock is free, and otherwise does nothing. */
export async function ifUnlocked(path: string, work: () => Promise<void>): Promise<void> {
  const descriptor = openSync(path, "a+", 0o600);
  try {
    if (tryLock(descriptor)) await work();
  } finally {
    closeSync(descriptor);
  }
}
