import type { JobFolder } from "./job-folder.js";
import type { JobStore } from "./job-store.js";
import type { Failure, Job, Step } from "./job.js";

export interface StepContext {
  readonly job: Job;
  readonly work: JobFolder;
  readonly results: JobFolder;
  /** Shows what a long step is doing. It may be called often. */
  readonly report: (activity: string) => void;
}

/** What one kind of job does. Any step may run again, also after it has done part or all of its work. */
export interface Handler {
  /** Writes the batches into `work`, and gives their number. */
  split?(context: StepContext): Promise<number>;
  batch?(context: StepContext, index: number): Promise<void>;
  finish(context: StepContext): Promise<{ result: unknown; failures?: readonly Failure[] }>;
}

/** What goes on the job's record. The rest of a step's output is stored by the step. */
export type Outcome = Partial<Pick<Job, "batches" | "failureCount">>;

/** Runs one step. Aborting stops it where it stands. */
export type Execute = (job: Job, step: Step, signal: AbortSignal) => Promise<Outcome>;

const REPORT_EVERY_MS = 1000;

export async function runStep(store: JobStore, handler: Handler, job: Job, step: Step): Promise<Outcome> {
  let reported = Date.now();
  const report = (activity: string): void => {
    if (Date.now() - reported < REPORT_EVERY_MS) return;
    reported = Date.now();
    // Progress is not worth failing for.
    store.update(job.id, (own) => (own.status === "running" ? { ...own, activity } : own)).catch(() => undefined);
  };
  const context = { job, work: store.work(job.id), results: store.results(job.id), report };
  if (step === "split") return { batches: (await handler.split?.(context)) ?? 0 };
  if (step !== "finish") {
    await handler.batch?.(context, step);
    return {};
  }
  const { result, failures = [] } = await handler.finish(context);
  await context.results.write("report", { result, failures });
  return { failureCount: failures.length };
}
