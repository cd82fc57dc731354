import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { TextDecoder } from "node:util";
import { createGunzip, gunzipSync } from "node:zlib";
import { AskgraphError } from "#facts";

export interface TextOptions {
  /** A WHATWG encoding label, such as `gbk`. The default is UTF-8. */
  readonly encoding?: string | undefined;
}

export interface TextFile extends TextOptions {
  readonly path: string;
  readonly name: string;
}

export const GZIPPED = /\.gz$/i;

export async function readText(path: string, options: TextOptions = {}): Promise<string> {
  let text = "";
  for await (const chunk of streamText({ ...options, path, name: path })) text += chunk;
  return text;
}

export function decodeText(bytes: Uint8Array, name: string, { encoding }: TextOptions = {}): string {
  try {
    return strictDecoder(encoding).decode(GZIPPED.test(name) ? gunzipSync(bytes) : bytes);
  } catch (error) {
    throw explainReadFault(error, name, encoding);
  }
}

export async function* streamText(file: TextFile): AsyncGenerator<string> {
  try {
    const decoder = strictDecoder(file.encoding);
    for await (const bytes of streamBytes(file)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    throw explainReadFault(error, file.name, file.encoding);
  }
}

export function streamBytes({ path, name }: TextFile): AsyncIterable<Buffer> {
  const stream = createReadStream(path);
  // A fault in either stream reaches whoever iterates the last one.
  return GZIPPED.test(name) ? pipeline(stream, createGunzip(), () => undefined) : stream;
}

function strictDecoder(encoding = "utf-8"): TextDecoder {
  return new TextDecoder(encoding, { fatal: true });
}

export function explainReadFault(cause: unknown, name: string, encoding = "UTF-8"): AskgraphError {
  const { code, message } = cause as NodeJS.ErrnoException;
  const reasons: Record<string, string> = {
    ENOENT: `There is no file ${name}.`,
    ERR_ENCODING_NOT_SUPPORTED: `--encoding ${encoding} is not a known encoding. Try gbk, big5, windows-1252 or utf-16le.`,
    ERR_ENCODING_INVALID_ENCODED_DATA: `${name} is not ${encoding} text. Save it as UTF-8, or name its encoding with --encoding (gbk, big5, windows-1252, utf-16le…).`,
  };
  return new AskgraphError("bad_input", reasons[code ?? ""] ?? `${name} cannot be read: ${message}.`, { cause });
}
