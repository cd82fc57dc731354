import { setTimeout } from "node:timers/promises";
import { backOffMs, pendingTasks, type Task } from "./job.js";
import { type Runner, runTask } from "./run-task.js";

/** Waits, but not beyond a stop. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return setTimeout(milliseconds, undefined, { signal }).catch(() => undefined);
}

/** Runs a job's tasks one after another in this process's care. `claim` may leave a task to someone else. */
export async function runHere(id: string, runner: Runner, claim?: (task: Task) => Promise<boolean>): Promise<void> {
  let failures = 0;
  while (!runner.stop.aborted) {
    try {
      const [task] = pendingTasks(await runner.store.get(id));
      if (!task) return;
      await (!claim || (await claim(task)) ? runTask(task, runner) : pause(500, runner.stop));
      failures = 0;
    } catch {
      // The job's record has the cause, and ends the job when it has failed too often.
      await pause(backOffMs(++failures), runner.stop);
    }
  }
}
