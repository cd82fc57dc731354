import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { AskgraphError } from "#facts";
import { type Blobs, decodeJson, encodeJson } from "./blobs.js";

export interface FileToStore {
  readonly name: string;
  readonly open: () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface StoredFile {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

const PIECE_BYTES = 2 ** 22;

/** A job's data, where any worker can read it. */
export class JobFolder {
  /** The piece that was read last. Small files share one. */
  private latest: { name: string; bytes: Uint8Array } | undefined;

  constructor(
    private readonly blobs: Blobs,
    private readonly path: string,
  ) {}

  write(name: string, value: unknown): Promise<void> {
    return this.writeBytes(name, encodeJson(value));
  }

  /** The caller vouches for the type: it is what a step of this job wrote. */
  async read<T>(name: string): Promise<T> {
    return decodeJson(await this.readBytes(name)) as T;
  }

  async readIfPresent<T>(name: string): Promise<T | undefined> {
    const bytes = await this.blobs.read(`${this.path}/${name}`);
    return bytes && (decodeJson(bytes) as T);
  }

  /** Stores files end to end in pieces of one size, so that neither many files nor a large one is slow. */
  async pack(archive: string, files: readonly FileToStore[]): Promise<void> {
    const index: StoredFile[] = [];
    const piece = Buffer.alloc(files.length > 0 ? PIECE_BYTES : 0);
    let size = 0;
    for (const { name, open } of files) {
      const start = size;
      for await (const bytes of open()) {
        for (let taken = 0; taken < bytes.length;) {
          const part = bytes.subarray(taken, taken + PIECE_BYTES - (size % PIECE_BYTES));
          piece.set(part, size % PIECE_BYTES);
          [taken, size] = [taken + part.length, size + part.length];
          if (size % PIECE_BYTES === 0)
            await this.writeBytes(`${archive}-${size / PIECE_BYTES - 1}`, Buffer.from(piece));
        }
      }
      index.push({ name, start, end: size });
    }
    if (size % PIECE_BYTES > 0)
      await this.writeBytes(`${archive}-${Math.floor(size / PIECE_BYTES)}`, piece.subarray(0, size % PIECE_BYTES));
    await this.write(archive, index);
  }

  async files(archive: string): Promise<StoredFile[]> {
    return (await this.readIfPresent<StoredFile[]>(archive)) ?? [];
  }

  async *stream(archive: string, { start, end }: StoredFile): AsyncGenerator<Uint8Array> {
    for (let at = start; at < end;) {
      const name = `${archive}-${Math.floor(at / PIECE_BYTES)}`;
      const { bytes } = (this.latest =
        this.latest?.name === name ? this.latest : { name, bytes: await this.readBytes(name) });
      const part = bytes.subarray(at % PIECE_BYTES, (at % PIECE_BYTES) + end - at);
      at += part.length;
      yield part;
    }
  }

  /** Writes the files into a folder, at paths that owe nothing to their names. */
  async unpack(archive: string, folder: string): Promise<{ name: string; path: string }[]> {
    const unpacked = [];
    for (const [index, file] of (await this.read<StoredFile[]>(archive)).entries()) {
      const path = join(folder, `${archive}-${index}`);
      await writeFile(path, this.stream(archive, file));
      unpacked.push({ name: file.name, path });
    }
    return unpacked;
  }

  remove(): Promise<void> {
    return this.blobs.removeFolder(this.path);
  }

  private writeBytes(name: string, bytes: Uint8Array): Promise<void> {
    return this.blobs.update(`${this.path}/${name}`, () => Promise.resolve(bytes));
  }

  private async readBytes(name: string): Promise<Uint8Array> {
    const bytes = await this.blobs.read(`${this.path}/${name}`);
    if (!bytes) throw new AskgraphError("not_found", `The job's stored data (${name}) is gone. Submit the job again.`);
    return bytes;
  }
}
