import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { AskgraphError } from "#facts";
import { explainReadFault } from "./text/read-text.js";

export interface Listing {
  readonly files: string[];
  /** The files in folders whose format is unknown. */
  readonly skipped: string[];
}

interface Wanted {
  readonly isKnown: (name: string) => boolean;
  /** Names of files and folders that are passed over in silence. */
  readonly ignored?: RegExp;
  /** Completes "The folder holds no …". */
  readonly description: string;
}

/** Hidden files, the lock files of Office, and installed packages. */
const CLUTTER = /^(\.|~\$|node_modules$)/i;

/** The files named, and those of a known format in the folders named, each once and in a fixed order. */
export async function listFiles(paths: readonly string[], { isKnown, ignored, description }: Wanted): Promise<Listing> {
  const files = new Set<string>();
  const unknown = new Set<string>();
  for (const path of paths) {
    if (!(await isFolder(path))) {
      files.add(path);
      continue;
    }
    const found = await listFolder(path, ignored);
    if (!found.some(isKnown)) throw new AskgraphError("bad_input", `${path} holds no ${description}.`);
    for (const file of found) (isKnown(file) ? files : unknown).add(file);
  }
  return { files: [...files], skipped: [...unknown].filter((file) => !files.has(file)) };
}

async function isFolder(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isDirectory();
  } catch (error) {
    throw explainReadFault(error, path);
  }
}

async function listFolder(folder: string, ignored: RegExp | undefined): Promise<string[]> {
  const found: string[][] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (CLUTTER.test(entry.name) || ignored?.test(entry.name)) continue;
    const path = join(folder, entry.name);
    found.push(entry.isDirectory() ? await listFolder(path, ignored) : [path]);
  }
  return found.flat().sort();
}
