import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { AskgraphError } from "#facts";
import { describeJob, describeJobDetails } from "../describe-job.js";
import { type JobOptions, leaveRunning, followJob, withJobs } from "../job-session.js";
import { note, printResult, printStream, type OutputOptions } from "../output.js";
import { stopSignal } from "../signals.js";

export async function listJobs(options: OutputOptions): Promise<void> {
  const all = await withJobs((jobs) => jobs.list());
  if (all.length === 0) note("There are no jobs.");
  for (const job of all) printResult(job, describeJob, options);
}

export async function showJob(id: string, options: OutputOptions): Promise<void> {
  printResult(await withJobs((jobs) => jobs.get(id)), describeJobDetails, options);
}

export async function waitForJob(id: string, options: OutputOptions): Promise<void> {
  const job = await withJobs((jobs) => followJob(jobs, id, stopSignal()));
  printResult(job, describeJobDetails, options);
  if (job.status !== "done" || job.failureCount > 0) process.exitCode = 1;
}

export function fetchJob(id: string, out: string | undefined): Promise<void> {
  return withJobs(async (jobs) => {
    const { files, status } = await jobs.get(id);
    const [only] = files;
    if (only === undefined) throw new AskgraphError("not_found", `Job ${id} is ${status}, and has no files.`);
    if (out === undefined) {
      if (files.length > 1)
        throw new AskgraphError("bad_input", `Job ${id} has several files. Name a folder for them with --out.`);
      return printStream(await jobs.download(id, only));
    }
    await mkdir(out, { recursive: true });
    for (const name of files) await writeFile(join(out, basename(name)), await jobs.download(id, name));
    note(`Wrote ${files.join(", ")} to ${out}`);
  });
}

export async function retryJob(id: string, options: JobOptions): Promise<void> {
  leaveRunning(await withJobs((jobs) => jobs.retry(id, options.deadline)), options);
}

export async function cancelJob(id: string, options: OutputOptions): Promise<void> {
  printResult(await withJobs((jobs) => jobs.cancel(id)), describeJob, options);
}
