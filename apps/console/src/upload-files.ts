import type { JobDetails, JobSummary } from "#jobs";
import { call, withQuery } from "./api.js";
import { Remote } from "./remote.js";

export interface Upload {
  readonly name: string;
  readonly job: Remote<JobSummary & Partial<JobDetails>>;
}

const POLL_MS = 500;

/** Lines of JSON are a corpus if they have a `text`. */
async function isDocument(file: File): Promise<boolean> {
  if (/\.(jsonl|ndjson)$/i.test(file.name)) return /"text"\s*:/.test(await file.slice(0, 2000).text());
  return /\.(txt|text|md|markdown|x?html?|pdf|docx)(\.gz)?$/i.test(file.name);
}

export const isActive = ({ status }: JobSummary): boolean => status === "queued" || status === "running";

/** Submits the file as a job, and follows that to its end. */
export function upload(file: File, onEnd: () => void): Upload {
  const job: Upload["job"] = new Remote();
  async function follow(): Promise<void> {
    await job.load(
      call(
        "POST",
        withQuery((await isDocument(file)) ? "/jobs/ingest" : "/jobs/import", { filename: file.name }),
        file,
      ),
    );
    while (job.value && isActive(job.value)) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      await job.load(call("GET", `/jobs/${job.value.id}`));
    }
    onEnd();
  }
  void follow();
  return { name: file.name, job };
}
