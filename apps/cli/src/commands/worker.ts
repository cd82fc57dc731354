import { workers } from "#infra";
import type { Device } from "#models";
import { readSettings } from "../../../operations/src/settings.js";
import { startWorker } from "../../../worker/src/start-worker.js";
import { withJobs } from "../job-session.js";
import { note, printResult, type OutputOptions } from "../output.js";
import { stopSignal, whenAborted } from "../signals.js";

export function worker({
  device,
  threads,
  ...options
}: OutputOptions & { device: Device; threads?: number }): Promise<void> {
  return withJobs(async (jobs) => {
    await jobs.broker.check();
    const { stop } = await startWorker(jobs, { settings: readSettings(), device, threads }, note);
    try {
      const signal = stopSignal();
      await workers.register(readSettings().home, { device });
      printResult(
        { pid: process.pid, device },
        () => `Waiting for jobs, with the extractor on ${device}. Ctrl-C stops.`,
        options,
      );
      await whenAborted(signal);
    } finally {
      await stop();
    }
  });
}
