import type { AnswerService } from "#answering";

const INTERVAL_MS = 500;

export interface Follower {
  readonly refresh: () => Promise<void>;
  readonly stop: () => Promise<void>;
}

/** Keeps the service up to date with what other processes import and teach. Logs a lasting fault once. */
export function followChanges(service: AnswerService, log: (message: string) => void): Follower {
  let latest = Promise.resolve();
  let waiting = 0;
  let fault: string | undefined;

  async function attempt(): Promise<void> {
    const before = fault;
    try {
      await service.refresh();
      fault = undefined;
    } catch (error) {
      fault = error instanceof Error ? error.message : String(error);
    }
    if (fault !== before) log(fault ?? "The graph can be read again.");
    waiting--;
  }

  // Queued, because a refresh under way may have looked before the caller's write.
  function refresh(): Promise<void> {
    waiting++;
    return (latest = latest.then(attempt));
  }

  const timer = setInterval(() => {
    if (waiting === 0) void refresh();
  }, INTERVAL_MS);

  return {
    refresh,
    stop() {
      clearInterval(timer);
      return latest;
    },
  };
}
