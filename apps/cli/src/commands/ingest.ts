import { readExtractorManifest } from "#extraction";
import { AskgraphError } from "#facts";
import type { TextOptions } from "#readers";
import { ingestion } from "../../../operations/src/jobs/submissions.js";
import type { IngestReport } from "../../../worker/src/handlers/ingest-report.js";
import { describeIngestion } from "../describe-ingestion.js";
import { describeFailure } from "../describe-job.js";
import { type JobOptions, followJob, submitDetached, withJobs } from "../job-session.js";
import { asSources, documentFiles } from "../list-inputs.js";
import { note, printResult } from "../output.js";
import type { ModelOptions } from "../session.js";
import { stopSignal } from "../signals.js";

interface IngestOptions extends JobOptions, ModelOptions, TextOptions {
  readonly source?: string;
}

export async function ingest(paths: readonly string[], options: IngestOptions): Promise<void> {
  const model = options.model || undefined;
  if (model) await readExtractorManifest(model);
  const files = await documentFiles(paths);
  if (files.length === 0) return;
  const submission = ingestion(asSources(files, options.source), { encoding: options.encoding }, model);
  if (options.detach) return submitDetached(submission, options);

  const { id, status, error, result, failures } = await withJobs(async (jobs) => {
    const { id } = await jobs.submit({ ...submission, deadlineSeconds: options.deadline });
    const signal = stopSignal();
    const job = await followJob(jobs, id, signal);
    return signal.aborted && job.endedAt === undefined ? { ...job, ...(await jobs.cancel(id)) } : job;
  });
  if (status !== "done") {
    throw new AskgraphError(
      "unavailable",
      `${error ?? "It was cancelled."} \`askgraph jobs retry ${id}\` goes on with it.`,
    );
  }
  for (const failure of failures) note(describeFailure(failure));
  printResult({ job: id, ...(result as IngestReport), failures }, describeIngestion, options);
  if (failures.length > 0) process.exitCode = 1;
}
