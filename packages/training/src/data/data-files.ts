import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "#readers";

/** A file of the public data folder, which may be gzipped. */
export function dataFile(folder: string, name: string): string {
  const path = join(folder, name);
  return existsSync(path) ? path : `${path}.gz`;
}

export async function readLines(folder: string, name: string): Promise<string[]> {
  return (await readText(dataFile(folder, name))).split(/\r?\n/).filter(Boolean);
}

export async function readTable(folder: string, name: string): Promise<string[][]> {
  return (await readLines(folder, name)).map((line) => line.split("\t"));
}

export async function readJson(folder: string, name: string): Promise<unknown> {
  return JSON.parse(await readText(dataFile(folder, name)));
}
