import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { ZodType } from "zod";

/** Owner-only, and whole or not at all. */
export function writeState(path: string, text: string): void {
  writeFileSync(`${path}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}

export function readState<T>(path: string, schema: ZodType<T>): T | undefined {
  return existsSync(path) ? schema.parse(JSON.parse(readFileSync(path, "utf8"))) : undefined;
}
