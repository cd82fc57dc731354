import { AskgraphError } from "#facts";
import type { Execute, Outcome } from "./handler.js";
import type { JobStore } from "./job-store.js";
import { ended, isOverdue, isPending, type Job, pendingTasks, type Task } from "./job.js";

export interface Runner {
  readonly store: JobStore;
  readonly execute: Execute;
  /** Aborts when the worker is told to stop. */
  readonly stop: AbortSignal;
}

const MOST_STARTS = 4;
const WATCH_EVERY_MS = 500;

/** Trying again would give the same. */
const isPermanent = (error: unknown): boolean => error instanceof AskgraphError && error.code !== "unavailable";
const overdue = (job: Job): Job => ended(job, "failed", `It passed its deadline of ${job.deadlineSeconds} s.`);

function started(job: Job, { step }: Task): Job {
  const starts = (job.starts[step] ?? 0) + 1;
  if (isOverdue(job)) return overdue(job);
  if (starts > MOST_STARTS)
    return ended(job, "failed", `Its worker died each of the ${MOST_STARTS} times that it was tried.`);
  return {
    ...job,
    status: "running",
    startedAt: job.startedAt ?? new Date().toISOString(),
    starts: { ...job.starts, [step]: starts },
  };
}

function completed(job: Job, { step }: Task, outcome: Outcome): Job {
  const starts = Object.fromEntries(Object.entries(job.starts).filter(([key]) => key !== String(step)));
  const next = { ...job, ...outcome, starts, error: undefined, activity: undefined };
  if (step === "finish") return ended(next, "done");
  return step === "split" ? next : { ...next, batchesDone: [...job.batchesDone, step] };
}

function failed(job: Job, { step }: Task, error: unknown, interrupted: boolean): Job {
  const starts = job.starts[step] ?? 1;
  if (interrupted) return { ...job, starts: { ...job.starts, [step]: starts - 1 } };
  if (isOverdue(job)) return overdue(job);
  const message = error instanceof Error ? error.message : String(error);
  return isPermanent(error) || starts >= MOST_STARTS ? ended(job, "failed", message) : { ...job, error: message };
}

/** Runs the step until it ends, the job is cancelled or overdue, or the worker stops. */
async function executeWatched(job: Job, task: Task, { store, execute, stop }: Runner): Promise<Outcome> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const watch = setInterval(() => {
    if (isOverdue(job)) abort();
    store.get(job.id).then(
      (now) => isPending(now, task) || abort(),
      () => undefined,
    );
  }, WATCH_EVERY_MS);
  stop.addEventListener("abort", abort);
  try {
    stop.throwIfAborted();
    return await execute(job, task.step, controller.signal);
  } finally {
    clearInterval(watch);
    stop.removeEventListener("abort", abort);
  }
}

/** Runs a task if it is still wanted, and gives the tasks that this lets start. It throws if it is to be tried again. */
export async function runTask(task: Task, runner: Runner): Promise<Task[]> {
  const { store, stop } = runner;
  const advance = (change: (job: Job) => Job): Promise<Job> =>
    store.update(task.job, (job) => (isPending(job, task) ? change(job) : job));

  let job = await advance((own) => started(own, task)).catch((error: unknown) => {
    if (!isPermanent(error)) throw error;
  });
  if (!job) return [];
  if (isPending(job, task)) {
    try {
      const outcome = await executeWatched(job, task, runner);
      job = await advance((own) => completed(own, task, outcome));
    } catch (error) {
      job = await advance((own) => failed(own, task, error, stop.aborted));
      if (isPending(job, task)) throw error;
    }
  }
  if (job.status === "done") await store.work(job.id).remove();
  return pendingTasks(job).filter(({ step }) => task.step === "split" || step === "finish");
}
