import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { AskgraphError } from "#facts";
import { withLock } from "./file-lock.js";
import { cacheFolder, jarListFolder } from "./folders.js";
import { runMaven } from "./run-maven.js";

export const PIN_FILE = join(jarListFolder, "jars.sha256");

/** From a jar's file name to its SHA-256. */
type Pins = ReadonlyMap<string, string>;

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** The per-user folder of Neo4j's jars. They are checked on every call, and fetched if any is missing or changed. */
export async function ensureNeo4jJars(onProgress?: (message: string) => void): Promise<string> {
  const list = await readFile(PIN_FILE, "utf8");
  const lines = list.trim().split(/\r?\n/);
  const pins = new Map(lines.map((line) => [line.slice(66), line.slice(0, 64)]));
  const folder = join(cacheFolder, `neo4j-${sha256(lines.join()).slice(0, 12)}`);
  await mkdir(cacheFolder, { recursive: true });
  await withLock(
    `${folder}.lock`,
    async () => {
      if (await firstMismatch(folder, pins)) await fetchJars(folder, pins, onProgress);
      await removeUnpinned(folder, pins);
    },
    () => onProgress?.("Waiting for another command that is fetching or checking Neo4j"),
  );
  return folder;
}

async function fetchJars(folder: string, pins: Pins, onProgress?: (message: string) => void): Promise<void> {
  onProgress?.(`Fetching Neo4j with Maven, once: about 800 files and 160 MB, into ${cacheFolder}`);
  const work = `${folder}.partial`;
  await mkdir(work, { recursive: true });
  await rm(join(work, "lib"), { recursive: true, force: true });
  const lib = await runMaven(work, onProgress);
  const mismatch = await firstMismatch(lib, pins);
  if (!mismatch) {
    await rm(folder, { recursive: true, force: true });
    await rename(lib, folder);
  }
  await rm(work, { recursive: true });
  if (mismatch) {
    const remedy = "The download was discarded; try again, and check your Maven mirror if it recurs.";
    throw new AskgraphError("unavailable", `${mismatch} does not match its pinned checksum. ${remedy}`);
  }
}

async function firstMismatch(folder: string, pins: Pins): Promise<string | undefined> {
  for (const [name, checksum] of pins) {
    const jar = join(folder, name);
    if (!existsSync(jar) || sha256(await readFile(jar)) !== checksum) return name;
  }
  return undefined;
}

/** The whole folder goes on the class path. */
async function removeUnpinned(folder: string, pins: Pins): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!pins.has(name)) await rm(join(folder, name), { recursive: true });
  }
}
