import type { Blobs } from "../src/index.js";

export function memoryBlobs(): Blobs & { names: () => string[] } {
  const blobs = new Map<string, Uint8Array>();
  return {
    names: () => [...blobs.keys()],
    read: async (name) => blobs.get(name),
    async update(name, change) {
      for (;;) {
        const before = blobs.get(name);
        const after = await change(before);
        if (blobs.get(name) === before) return void (after ? blobs.set(name, after) : blobs.delete(name));
      }
    },
    readFolder: async (folder) =>
      [...blobs].filter(([name]) => new RegExp(`^${folder}/[^/]+$`).test(name)).map(([, bytes]) => bytes),
    async removeFolder(folder) {
      for (const name of blobs.keys()) if (`${name}/`.startsWith(`${folder}/`)) blobs.delete(name);
    },
  };
}
