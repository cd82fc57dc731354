import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Request } from "express";
import type { z } from "zod";
import type { TextFile } from "#answering";
import { decodeText } from "#readers";
import { HttpError } from "./problem.js";
import type { textParameters } from "./requests.js";

const MEBIBYTE = 2 ** 20;
const LARGEST_IMPORT = 2048 * MEBIBYTE;
export const LARGEST_TEXT = 64 * MEBIBYTE;

/** Streams the body to a temporary file, whose path owes nothing to the caller. */
export async function withUpload<T>(
  request: Request,
  work: (path: string) => Promise<T>,
  limit = LARGEST_IMPORT,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "askgraph-upload-"));
  try {
    const path = join(folder, "upload");
    await writeFile(path, fileBody(request, limit));
    return await work(path);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function uploadedText(
  request: Request,
  { filename, encoding }: z.output<typeof textParameters>,
): Promise<TextFile> {
  return { name: filename, text: decodeText(await buffer(fileBody(request, LARGEST_TEXT)), filename, { encoding }) };
}

async function* fileBody(request: Request, limit: number): AsyncGenerator<Buffer> {
  if (request.is("multipart")) {
    throw new HttpError(415, "Send the file itself as the body, as `curl --data-binary @FILE` does, not in a form.");
  }
  const tooLarge = new HttpError(413, `The file is over ${limit / MEBIBYTE} MiB. Use the command line for it.`);
  if (Number(request.headers["content-length"]) > limit) throw tooLarge;
  let size = 0;
  // The socket must outlive a refusal, to carry it.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooLarge;
    yield chunk;
  }
  if (size === 0) throw new HttpError(400, "The body is empty. Send the file as the body.");
}
