import { type ChildExecutor, childExecutor, type Jobs } from "#jobs";
import type { DeviceOptions } from "#models";
import type { Settings } from "../../operations/src/settings.js";

export interface ExecutorOptions extends DeviceOptions {
  /** Steps give way to other processes, such as the one that answers questions. */
  readonly background?: boolean;
}

export function openExecutor(settings: Settings, options: ExecutorOptions): ChildExecutor {
  return childExecutor(new URL("./executor.js", import.meta.url), { settings, options });
}

/** Takes tasks until it is stopped. Steps that are under way then go back to the queue. */
export async function startWorker(
  { store, broker }: Jobs,
  { settings, ...options }: ExecutorOptions & { settings: Settings },
  log: (message: string) => void,
): Promise<{ stop: () => Promise<void> }> {
  const executor = openExecutor(settings, options);
  try {
    if (options.device === "cuda") await executor.prepare();
  } catch (error) {
    executor.close();
    throw error;
  }
  const stopping = new AbortController();
  const working = broker.work({ store, execute: executor.execute, stop: stopping.signal }, log);
  return {
    async stop() {
      stopping.abort();
      await working;
      executor.close();
    },
  };
}
