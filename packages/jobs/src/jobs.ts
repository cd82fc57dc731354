import { randomBytes } from "node:crypto";
import { AskgraphError } from "#facts";
import type { Broker } from "./broker.js";
import type { FileToStore } from "./job-folder.js";
import type { JobStore } from "./job-store.js";
import { ended, type Failure, isActive, type Job, pendingTasks } from "./job.js";
import { pause } from "./run-here.js";

export interface Submission extends Pick<Job, "kind" | "title" | "parameters"> {
  readonly inference?: boolean;
  readonly deadlineSeconds?: number | undefined;
  /** Sets of files, by the name under which the handler unpacks them. */
  readonly archives: Readonly<Record<string, readonly FileToStore[]>>;
}

/** A job as users see it. */
export interface JobSummary extends Pick<
  Job,
  | "id"
  | "kind"
  | "title"
  | "status"
  | "submittedAt"
  | "startedAt"
  | "endedAt"
  | "deadlineSeconds"
  | "activity"
  | "error"
  | "failureCount"
> {
  /** In batches. The total is known once the job is split. */
  readonly progress: { readonly done: number; readonly total: number | null };
}

export interface JobDetails extends JobSummary {
  readonly result?: unknown;
  readonly failures: readonly Failure[];
  /** What it made for download. */
  readonly files: readonly string[];
}

const DAY_SECONDS = 24 * 3600;
const PRUNE_EVERY_MS = 3_600_000;
const POLL_MS = 100;
/** The archive in `results` that users can download from. */
export const DOWNLOADS = "downloads";

function summarise(job: Job): JobSummary {
  const { id, kind, title, status, submittedAt, startedAt, endedAt, deadlineSeconds, activity, error, failureCount } =
    job;
  const progress = { done: job.batchesDone.length, total: job.batches ?? null };
  return {
    id,
    kind,
    title,
    status,
    progress,
    activity,
    error,
    failureCount,
    submittedAt,
    startedAt,
    endedAt,
    deadlineSeconds,
  };
}

/** What users do with jobs. */
export class Jobs {
  private pruned = 0;

  /** `admit` rejects a kind of job that could only fail. */
  constructor(
    readonly store: JobStore,
    readonly broker: Broker,
    private readonly admit?: (kind: string) => Promise<unknown>,
  ) {}

  /** Resolves once the job and its files are stored. */
  async submit({
    archives,
    inference = false,
    deadlineSeconds = DAY_SECONDS,
    ...about
  }: Submission): Promise<JobSummary> {
    await this.broker.check();
    await this.admit?.(about.kind);
    if (Date.now() - this.pruned > PRUNE_EVERY_MS) {
      this.pruned = Date.now();
      await this.store.prune();
    }
    const id = `j${randomBytes(6).toString("hex")}`;
    const job: Job = {
      ...about,
      id,
      inference,
      deadlineSeconds,
      status: "queued",
      submittedAt: new Date().toISOString(),
      batchesDone: [],
      starts: {},
      round: 0,
      failureCount: 0,
    };
    try {
      for (const [name, files] of Object.entries(archives)) await this.store.work(id).pack(name, files);
      await this.store.add(job);
    } catch (error) {
      await this.store.remove(id).catch(() => undefined);
      throw error;
    }
    return this.handOver(job);
  }

  async list(): Promise<JobSummary[]> {
    return (await this.store.list()).map(summarise);
  }

  async get(id: string): Promise<JobDetails> {
    const job = await this.store.get(id);
    if (job.status !== "done") return { ...summarise(job), failures: [], files: [] };
    const results = this.store.results(id);
    const files = (await results.files(DOWNLOADS)).map(({ name }) => name);
    return { ...summarise(job), ...(await results.read<Pick<JobDetails, "result" | "failures">>("report")), files };
  }

  async download(id: string, name: string): Promise<AsyncIterable<Uint8Array>> {
    const results = this.store.results(id);
    const file = (await results.files(DOWNLOADS)).find((own) => own.name === name);
    if (!file) throw new AskgraphError("not_found", `Job ${id} has no file "${name}".`);
    return results.stream(DOWNLOADS, file);
  }

  /** A running step is stopped within a second. */
  async cancel(id: string): Promise<JobSummary> {
    return summarise(
      await this.store.update(id, (job) => {
        if (job.status === "done" || job.status === "failed")
          throw new AskgraphError("bad_input", `Job ${id} has already ended: it is ${job.status}.`);
        return ended(job, "cancelled");
      }),
    );
  }

  /** Goes on from the batches that are done, with a fresh deadline. */
  async retry(id: string, deadlineSeconds?: number): Promise<JobSummary> {
    await this.broker.check();
    const fresh = { status: "queued", starts: {}, startedAt: undefined, endedAt: undefined, error: undefined } as const;
    return this.handOver(
      await this.store.update(id, (job) => {
        if (job.status === "done" || isActive(job))
          throw new AskgraphError(
            "bad_input",
            `Job ${id} is ${job.status}. Only a failed or cancelled job can be retried.`,
          );
        return { ...job, ...fresh, round: job.round + 1, deadlineSeconds: deadlineSeconds ?? job.deadlineSeconds };
      }),
    );
  }

  /** Resolves when the job has ended, or as it stands when `signal` aborts. */
  async wait(id: string, signal: AbortSignal, onProgress?: (job: JobSummary) => void): Promise<JobDetails> {
    for (let job = await this.store.get(id); isActive(job) && !signal.aborted; job = await this.store.get(id)) {
      onProgress?.(summarise(job));
      await pause(
        job.batches === undefined || job.batchesDone.length + 1 >= job.batches ? POLL_MS : 5 * POLL_MS,
        signal,
      );
    }
    return this.get(id);
  }

  /** The job is stored, so if the queue misses it now, a worker finds it there. */
  private async handOver(job: Job): Promise<JobSummary> {
    await this.broker.dispatch(pendingTasks(job)).catch(() => undefined);
    return summarise(job);
  }
}
