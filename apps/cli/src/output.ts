import { pipeline } from "node:stream/promises";
import { AskgraphError } from "#facts";
import { clearProgress } from "./progress.js";

export interface OutputOptions {
  readonly json?: boolean;
}

export function formatResult<T>(result: T, describe: (result: T) => string, { json }: OutputOptions): string {
  return `${json ? JSON.stringify(result) : describe(result)}\n`;
}

export function printResult<T>(result: T, describe: (result: T) => string, options: OutputOptions): void {
  clearProgress();
  process.stdout.write(formatResult(result, describe, options));
}

/** Goes at the reader's pace, and stops when the reader does. */
export async function printStream(chunks: AsyncIterable<string | Uint8Array>): Promise<void> {
  try {
    await pipeline(chunks, process.stdout, { end: false });
  } catch (error) {
    // A failed write has already reached the listener on standard output.
    if ((error as NodeJS.ErrnoException).syscall !== "write") throw error;
  }
}

/** For whatever is not the command's result. */
export function note(message: string): void {
  clearProgress();
  process.stderr.write(`${message}\n`);
}

/** Faults that the user can act on take one line. Anything else is a bug, and keeps its stack. */
export function reportFailure(error: unknown): void {
  process.exitCode = 1;
  const expected = error instanceof AskgraphError || (error instanceof Error && "syscall" in error);
  if (expected) note(`error: ${error.message}`);
  else console.error(error);
}
