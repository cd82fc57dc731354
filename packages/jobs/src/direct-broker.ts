import { AskgraphError } from "#facts";
import type { Broker } from "./broker.js";
import { isActive } from "./job.js";
import { pause, runHere } from "./run-here.js";
import type { Runner } from "./run-task.js";

const LOOK_EVERY_MS = 500;

/** Runs `work` unless another process is running jobs. */
export type IfAlone = (work: () => Promise<void>) => Promise<void>;

/** With no Redis there is no queue: whoever is free calls the handlers of the stored jobs, one job after another. */
export function directBroker(ifAlone: IfAlone): Broker {
  const nothing = (): Promise<void> => Promise.resolve();

  async function runOldest(runner: Runner): Promise<void> {
    const job = (await runner.store.list()).find(isActive);
    if (job) await ifAlone(() => runHere(job.id, runner));
  }

  return {
    check: nothing,
    dispatch: nothing,
    close: nothing,
    board: () =>
      Promise.reject(
        new AskgraphError("not_found", "There are no queues, as there is no Redis. GET /jobs lists the jobs."),
      ),
    async work(runner) {
      while (!runner.stop.aborted) {
        // A database that is down is reported by whoever uses it next.
        await runOldest(runner).catch(() => undefined);
        await pause(LOOK_EVERY_MS, runner.stop);
      }
    },
    async help(id, runner) {
      while (!runner.stop.aborted && isActive(await runner.store.get(id))) {
        await ifAlone(() => runHere(id, runner));
        await pause(LOOK_EVERY_MS, runner.stop);
      }
    },
  };
}
