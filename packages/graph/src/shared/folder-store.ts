import { mkdir, open, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";
import type { SharedStore } from "../graph-reader.js";

/** For a database that may not be written to. */
export function folderStore(folder: string): SharedStore {
  const pathOf = (name: string, extension = "blob") => join(folder, `${encodeURIComponent(name)}.${extension}`);
  const read = (name: string) => readFile(pathOf(name)).catch(undefinedIfMissing);

  return {
    async version(name) {
      const file = await stat(pathOf(name), { bigint: true }).catch(undefinedIfMissing);
      return file && [file.ino, file.mtimeNs, file.size].join("-");
    },
    read,
    async update(name, change) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const lock = await open(pathOf(name, "lock"), "a+");
      try {
        while (!tryLock(lock.fd)) await setTimeout(20);
        const bytes = await change(await read(name));
        if (bytes) {
          await writeFile(pathOf(name, "new"), bytes, { flush: true });
          await rename(pathOf(name, "new"), pathOf(name));
        } else {
          await rm(pathOf(name), { force: true });
        }
      } finally {
        await lock.close();
      }
    },
  };
}

function undefinedIfMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  return undefined;
}
