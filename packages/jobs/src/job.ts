import { z } from "zod";

/** One input that could not be used. The rest of the job goes on without it. */
export interface Failure {
  readonly item: string;
  readonly line?: number | undefined;
  readonly cause: string;
}

export const jobRecord = z.object({
  id: z.string(),
  kind: z.string(),
  title: z.string(),
  status: z.enum(["queued", "running", "done", "failed", "cancelled"]),
  /** ISO 8601, as are the other times. */
  submittedAt: z.string(),
  startedAt: z.string().optional(),
  endedAt: z.string().optional(),
  /** From its start. */
  deadlineSeconds: z.number(),
  parameters: z.unknown(),
  /** Its batches run a model, and have a queue of their own. */
  inference: z.boolean(),
  /** Known once it is split. */
  batches: z.number().optional(),
  batchesDone: z.array(z.number()),
  /** How often each unfinished step has been started. A worker that dies leaves its start behind. */
  starts: z.record(z.string(), z.number()),
  /** How often a person has retried it. */
  round: z.number(),
  activity: z.string().optional(),
  /** Why it failed or, while it runs, why a step is being tried again. */
  error: z.string().optional(),
  failureCount: z.number(),
});
export type Job = z.infer<typeof jobRecord>;

/** A job is split into batches, which run in any order and anywhere, and is then finished. A number is a batch. */
export type Step = "split" | number | "finish";

export interface Task {
  readonly job: string;
  readonly round: number;
  readonly step: Step;
  readonly queue: "tasks" | "inference";
}

export function isActive({ status }: Job): boolean {
  return status === "queued" || status === "running";
}

/** What can run now. It follows from the record alone, so a queue that has lost its entries can be filled again. */
export function pendingTasks(job: Job): Task[] {
  const task = (step: Step): Task => ({
    job: job.id,
    round: job.round,
    step,
    queue: job.inference && typeof step === "number" ? "inference" : "tasks",
  });
  if (!isActive(job)) return [];
  if (job.batches === undefined) return [task("split")];
  const done = new Set(job.batchesDone);
  const left = Array.from({ length: job.batches }, (_, index) => index).filter((index) => !done.has(index));
  return left.length > 0 ? left.map(task) : [task("finish")];
}

export function isPending(job: Job, { step, round }: Task): boolean {
  return pendingTasks(job).some((task) => task.step === step && task.round === round);
}

export function isOverdue({ startedAt, deadlineSeconds }: Job): boolean {
  return startedAt !== undefined && Date.now() > Date.parse(startedAt) + deadlineSeconds * 1000;
}

export function ended(job: Job, status: "done" | "failed" | "cancelled", error?: string): Job {
  return { ...job, status, error, activity: undefined, endedAt: new Date().toISOString() };
}

/** The wait after a step's first, second, … failure. */
export function backOffMs(failures: number): number {
  return Math.min(1000 * 2 ** (failures - 1), 60_000);
}
