import type { JobDetails, Jobs, JobSummary } from "#jobs";
import type { Settings } from "../../operations/src/settings.js";
import { openExecutor } from "./start-worker.js";

/** Waits until the job ends or `signal` aborts. While no worker runs it, this process does. */
export async function seeThrough(
  jobs: Jobs,
  id: string,
  { settings, signal, onProgress }: { settings: Settings; signal: AbortSignal; onProgress?: (job: JobSummary) => void },
): Promise<JobDetails> {
  const [executor, ending] = [openExecutor(settings, {}), new AbortController()];
  // Its faults are the database's, which waiting meets too.
  const helping = jobs.broker
    .help(id, { store: jobs.store, execute: executor.execute, stop: ending.signal })
    .catch(() => undefined);
  try {
    return await jobs.wait(id, signal, onProgress);
  } finally {
    ending.abort();
    await helping;
    executor.close();
  }
}
