import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Graph } from "#graph";
import { ensureLocalRedis, ifUnlocked } from "#infra";
import { directBroker, Jobs, JobStore, openRedisBroker } from "#jobs";
import type { Settings } from "../settings.js";

const WRITING = new Set(["ingest", "import"]);

/** Through BullMQ where there is a Redis or one can be started, and otherwise directly. Close its broker after use. */
export async function openJobs({ home, redisUrl }: Settings, graph: Graph): Promise<Jobs> {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const url = redisUrl ?? (await ensureLocalRedis(home));
  const broker =
    url === undefined
      ? directBroker((work) => ifUnlocked(join(home, "jobs.lock"), work))
      : await openRedisBroker(url, await graph.identity());
  return new Jobs(new JobStore(graph.shared), broker, async (kind) => WRITING.has(kind) && graph.prepareToWrite());
}
