import type { Broker } from "./broker.js";

export type * from "./blobs.js";
export type * from "./broker.js";
export * from "./child-executor.js";
export * from "./direct-broker.js";
export * from "./handler.js";
export * from "./job-folder.js";
export * from "./job-store.js";
export type { Failure, Job, Step } from "./job.js";
export * from "./jobs.js";

/** BullMQ is slow to load, and a process that only runs steps has no use for it. */
export async function openRedisBroker(url: string, name: string): Promise<Broker> {
  return (await import("./redis-broker.js")).redisBroker(url, name);
}
