import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { AskgraphError } from "#facts";
import { FORMATS, formatOf } from "./format-of.js";
import { explainReadFault } from "./text/read-text.js";

/** Hidden files, the lock files of Office, and what describes data without being data. */
const NOT_DATA = /^(\.|~\$|node_modules$|(readme|licen[cs]e)(\.|$))|(^|\.)mapping\.json$/i;

/** The files named, and those of a known format in the folders named, each once and in a fixed order. */
export async function listImportable(paths: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    const found = (await isFolder(path)) ? await listFolder(path) : [path];
    if (found.length === 0) {
      throw new AskgraphError("bad_input", `${path} holds no file to import (${Object.keys(FORMATS).join(", ")}).`);
    }
    files.push(...found);
  }
  return [...new Set(files)];
}

async function isFolder(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isDirectory();
  } catch (error) {
    throw explainReadFault(error, path);
  }
}

async function listFolder(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (NOT_DATA.test(entry.name)) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(...(await listFolder(path)));
    else if (formatOf(entry.name)) files.push(path);
  }
  return files.sort();
}
