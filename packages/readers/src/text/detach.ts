/** A copy to keep. V8 cuts substrings without copying, so keeping one keeps the whole chunk that it came from. */
export function detach(text: string): string {
  return Buffer.from(text, "utf16le").toString("utf16le");
}
