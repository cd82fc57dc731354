import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { AskgraphError } from "#facts";
import type { Broker } from "./broker.js";
import { backOffMs, pendingTasks, type Task } from "./job.js";
import { pause, runHere } from "./run-here.js";
import { runTask } from "./run-task.js";

const QUEUES = ["tasks", "inference"] as const;
/** The job's record limits the tries. BullMQ only has to keep asking, also while that record cannot be reached. */
const TASK_OPTIONS = { attempts: 1000, backoff: { type: "custom" }, removeOnComplete: true, removeOnFail: true };
/** A dead worker's task is taken over within about 15 seconds. */
const WORKER_OPTIONS = {
  lockDuration: 10_000,
  stalledInterval: 3000,
  maxStalledCount: 100,
  settings: { backoffStrategy: backOffMs },
};
const REFILL_EVERY_MS = 30_000;

const idOf = ({ job, round, step }: Task): string => `${job}-${round}-${step}`;
const ignore = (): undefined => undefined;

/** `name` keeps apart the knowledge bases that share a Redis. Entries hold ids only, never users' text. */
export function redisBroker(url: string, name: string): Broker {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new AskgraphError("bad_input", "REDIS_URL is not an address such as redis://localhost:6379.");
  }
  const prefix = `askgraph:${name}`;
  let fault: Error | undefined;
  const connection = new Redis(url, { maxRetriesPerRequest: 1, commandTimeout: 5000, retryStrategy: () => 500 });
  connection.on("error", (error: Error) => (fault = error));
  const queueOf = (queue: string): Queue<Task> =>
    new Queue<Task>(queue, {
      connection,
      prefix,
      defaultJobOptions: TASK_OPTIONS,
      skipWaitingForReady: true,
      skipVersionCheck: true,
    }).on("error", ignore);
  const queues = { tasks: queueOf("tasks"), inference: queueOf("inference") };

  function unavailable(cause: Error): AskgraphError {
    const message = `Redis at ${new URL(url).host} cannot be used (${(fault ?? cause).message}). Check that it is running, and REDIS_URL.`;
    return new AskgraphError("unavailable", message, { cause });
  }

  async function dispatch(tasks: readonly Task[]): Promise<void> {
    for (const queue of QUEUES) {
      const entries = tasks
        .filter((task) => task.queue === queue)
        .map((data) => ({ name: queue, data, opts: { jobId: idOf(data) } }));
      if (entries.length > 0)
        await queues[queue].addBulk(entries).catch((error: Error) => Promise.reject(unavailable(error)));
    }
  }

  return {
    dispatch,
    check: () => connection.ping().then(ignore, (error: Error) => Promise.reject(unavailable(error))),
    async work(runner, log) {
      const patient = new Redis(url, { maxRetriesPerRequest: null }).on("error", ignore);
      const running = new Set<Promise<unknown>>();
      const process = ({ data }: { data: Task }): Promise<void> => {
        const run = runTask(data, runner).then(dispatch);
        running.add(run);
        return run.finally(() => running.delete(run));
      };
      const workers = QUEUES.map((queue) =>
        new Worker<Task>(queue, process, { ...WORKER_OPTIONS, connection: patient, prefix }).on("error", ignore),
      );
      let logged: string | undefined;
      while (!runner.stop.aborted) {
        // This also restores what a Redis has lost.
        const refill = runner.store
          .list()
          .then(async (jobs) => (await this.check(), dispatch(jobs.flatMap(pendingTasks))));
        const problem = await refill.then(ignore, (error: Error) => error.message);
        if (problem !== logged) log((logged = problem) ?? "Jobs can run again.");
        await pause(problem ? 2000 : REFILL_EVERY_MS, runner.stop);
      }
      // With Redis down, a clean close would wait for it.
      const closed = Promise.all(workers.map((worker) => worker.close(patient.status !== "ready")));
      await Promise.allSettled([...running, closed]);
      patient.disconnect();
    },
    help: (id, runner) =>
      runHere(id, runner, async (task) => {
        const queue = queues[task.queue];
        if ((await queue.getWorkersCount().catch(() => 0)) > 0) {
          // What was run here was not followed up in the queue.
          await dispatch(pendingTasks(await runner.store.get(id)).slice(0, 100));
          return false;
        }
        await queue.remove(idOf(task)).catch(ignore);
        return true;
      }),
    board: async (path) => (await import("./queue-board.js")).queueBoard(Object.values(queues), path),
    async close() {
      await Promise.all(QUEUES.map((queue) => queues[queue].close()));
      connection.disconnect();
    },
  };
}
