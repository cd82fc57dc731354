import { stringify } from "yaml";
import type { Failure, JobDetails, JobSummary } from "#jobs";
import type { IngestReport } from "../../worker/src/handlers/ingest-report.js";
import { describeIngestion } from "./describe-ingestion.js";
import { count } from "./wording.js";

export function describeJob({
  id,
  kind,
  title,
  status,
  progress: { done, total },
  activity,
  error,
  failureCount,
}: JobSummary): string {
  const details = [
    status !== "done" && total ? `${done} of ${count(total, "batch")}` : "",
    activity,
    failureCount > 0 ? count(failureCount, "failure") : "",
    error,
  ].filter(Boolean);
  return `${id}  ${status.padEnd(9)}  ${kind} ${title}${details.length > 0 ? ` (${details.join("; ")})` : ""}`;
}

export function describeFailure({ item, line, cause }: Failure): string {
  if (line !== undefined) return `${item}:${line}: skipped: ${cause}`;
  return `error: ${cause.includes(item) ? "" : `${item}: `}${cause}`;
}

export function describeJobDetails(job: JobDetails): string {
  const { id, kind, result, failures, files } = job;
  return [
    describeJob(job),
    ...(result === undefined
      ? []
      : [kind === "ingest" ? describeIngestion(result as IngestReport) : stringify(result).trimEnd()]),
    ...failures.map(describeFailure),
    ...(files.length > 0 ? [`\`askgraph jobs fetch ${id}\` gives ${files.join(", ")}`] : []),
  ].join("\n");
}
