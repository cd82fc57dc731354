import { deflateSync, inflateSync } from "node:zlib";

/** Where jobs are stored. Names are paths with slashes. */
export interface Blobs {
  read(name: string): Promise<Uint8Array | undefined>;
  /** Runs `change` again if another writer got in between. */
  update(name: string, change: (current: Uint8Array | undefined) => Promise<Uint8Array | undefined>): Promise<void>;
  readFolder(folder: string): Promise<Uint8Array[]>;
  removeFolder(folder: string): Promise<void>;
}

export function encodeJson(value: unknown): Uint8Array {
  return deflateSync(JSON.stringify(value), { level: 1 });
}

export function decodeJson(bytes: Uint8Array): unknown {
  return JSON.parse(inflateSync(bytes).toString());
}
