import { buffer } from "node:stream/consumers";
import type { TextFile } from "#answering";
import { decodeText, readText, type TextOptions } from "#readers";

/** `-` is standard input. */
export async function readInput(path: string, { encoding }: TextOptions): Promise<TextFile> {
  if (path !== "-") return { name: path, text: await readText(path, { encoding }) };
  const name = "standard input";
  return { name, text: decodeText(await buffer(process.stdin), name, { encoding }) };
}
