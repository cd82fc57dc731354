import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";
import type { SharedStore } from "../graph-reader.js";

/** For a database that may not be written to. */
export function folderStore(folder: string): SharedStore {
  const pathOf = (name: string, extension = "blob") => join(folder, `${encodeURIComponent(name)}.${extension}`);
  const read = (name: string) => readFile(pathOf(name)).catch(undefinedIfMissing);
  async function filesIn(name: string): Promise<string[]> {
    const files = (await readdir(folder).catch(undefinedIfMissing)) ?? [];
    return files.filter((file) => [`${name}/`, `${name}.`].some((start) => file.startsWith(encodeURIComponent(start))));
  }

  return {
    async version(name) {
      const file = await stat(pathOf(name), { bigint: true }).catch(undefinedIfMissing);
      return file && [file.ino, file.mtimeNs, file.size].join("-");
    },
    read,
    async readFolder(name) {
      const names = (await filesIn(name))
        .filter((file) => file.endsWith(".blob"))
        .map((file) => decodeURIComponent(file.slice(0, -".blob".length)));
      const blobs = await Promise.all(
        names.filter((own) => own !== name && !own.includes("/", name.length + 1)).map(read),
      );
      return blobs.filter((blob) => blob !== undefined);
    },
    async removeFolder(name) {
      for (const file of await filesIn(name)) await rm(join(folder, file), { force: true });
    },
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
