import { setTimeout as sleep } from "node:timers/promises";

/** Repeats an assertion until it holds, and lets its last failure through at the deadline. */
export async function eventually(assertion: () => Promise<void>, timeoutMs = 20_000): Promise<void> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(100)) {
    try {
      return await assertion();
    } catch {
      continue;
    }
  }
  await assertion();
}
