import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { hasRedisServer, servers, workers } from "#infra";
import type { JobDetails, Jobs, JobSummary, Submission } from "#jobs";
import { openJobs } from "../../operations/src/jobs/open-jobs.js";
import { readSettings } from "../../operations/src/settings.js";
import { seeThrough } from "../../worker/src/see-through.js";
import { describeJob } from "./describe-job.js";
import { note, printResult, type OutputOptions } from "./output.js";
import { trackProgress } from "./progress.js";
import { withGraph } from "./session.js";

export interface JobOptions extends OutputOptions {
  readonly detach?: boolean;
  readonly deadline?: number;
}

export function withJobs<T>(work: (jobs: Jobs) => Promise<T>): Promise<T> {
  return withGraph(async (graph) => {
    const jobs = await openJobs(readSettings(), graph);
    try {
      return await work(jobs);
    } finally {
      await jobs.broker.close();
    }
  });
}

export function followJob(jobs: Jobs, id: string, signal: AbortSignal): Promise<JobDetails> {
  const progress = trackProgress();
  const onProgress = ({ activity, progress: { done, total } }: JobSummary): void =>
    activity ? progress(activity) : total === null ? progress("Reading") : progress("Batches done", done, total);
  return seeThrough(jobs, id, { settings: readSettings(), signal, onProgress });
}

/** Says how to follow a job that the user does not wait for. With no Redis and no worker, a background process runs it. */
export function leaveRunning(job: JobSummary, options: OutputOptions): void {
  const { home, redisUrl } = readSettings();
  printResult(job, describeJob, options);
  note(`\`askgraph jobs wait ${job.id}\` waits for it.`);
  if (redisUrl !== undefined || servers.running(home).length + workers.running(home).length > 0) return;
  if (hasRedisServer()) return note("No worker is running: `askgraph worker` or `askgraph serve` starts one.");
  const main = fileURLToPath(new URL("./main.js", import.meta.url));
  spawn(process.execPath, [main, "jobs", "wait", job.id], { detached: true, stdio: "ignore" }).unref();
}

export async function submitDetached(submission: Submission, options: JobOptions): Promise<void> {
  leaveRunning(await withJobs((jobs) => jobs.submit({ ...submission, deadlineSeconds: options.deadline })), options);
}
