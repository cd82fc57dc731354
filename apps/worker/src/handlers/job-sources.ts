import { json } from "node:stream/consumers";
import type { Graph } from "#graph";
import { type Job, type JobFolder, JobStore } from "#jobs";
import { sourceList, type SourceList } from "../../../operations/src/jobs/parameters.js";

export async function readSourceList(work: JobFolder): Promise<SourceList> {
  const [file] = await work.files("sources");
  return file ? sourceList.parse(await json(work.stream("sources", file))) : [];
}

/** Notes which sources the job is about to load. Gives those that a later job has got to first, which are left alone. */
export async function claimSources(graph: Graph, job: Job, names: readonly string[]): Promise<Set<string>> {
  const store = new JobStore(graph.shared);
  await store.results(job.id).write("claimed", names);
  const later = (await store.list()).filter(
    ({ submittedAt, status }) => submittedAt > job.submittedAt && (status === "running" || status === "done"),
  );
  const claims = await Promise.all(later.map(({ id }) => store.results(id).readIfPresent<string[]>("claimed")));
  return new Set(claims.flatMap((claimed) => claimed ?? []));
}

export const OVERTAKEN = "It was left alone, as a job that was submitted later has already loaded this source.";
