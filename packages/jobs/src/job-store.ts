import { AskgraphError } from "#facts";
import { type Blobs, decodeJson, encodeJson } from "./blobs.js";
import { JobFolder } from "./job-folder.js";
import { isActive, type Job, jobRecord } from "./job.js";

const KEPT_MS = 7 * 24 * 3600 * 1000;

const decode = (bytes: Uint8Array): Job => jobRecord.parse(decodeJson(bytes));

function noSuchJob(id: string): AskgraphError {
  return new AskgraphError("not_found", `There is no job "${id}". \`askgraph jobs\` lists them.`);
}

function pathOf(id: string): string {
  if (!/^\w{1,64}$/.test(id)) throw noSuchJob(id);
  return `jobs/${id}`;
}

/** The records of jobs, and their data. This is the truth about a job: a queue only says what to look at next. */
export class JobStore {
  constructor(private readonly blobs: Blobs) {}

  /** Inputs, and what steps pass on to each other. It is emptied when the job is done. */
  work(id: string): JobFolder {
    return new JobFolder(this.blobs, `${pathOf(id)}/work`);
  }

  results(id: string): JobFolder {
    return new JobFolder(this.blobs, `${pathOf(id)}/results`);
  }

  add(job: Job): Promise<void> {
    return this.blobs.update(pathOf(job.id), () => Promise.resolve(encodeJson(job)));
  }

  async get(id: string): Promise<Job> {
    const bytes = await this.blobs.read(pathOf(id));
    if (!bytes) throw noSuchJob(id);
    return decode(bytes);
  }

  /** Oldest first. */
  async list(): Promise<Job[]> {
    return (await this.blobs.readFolder("jobs"))
      .map(decode)
      .sort((a, b) => Date.parse(a.submittedAt) - Date.parse(b.submittedAt));
  }

  /** `change` may run more than once. */
  async update(id: string, change: (job: Job) => Job): Promise<Job> {
    let changed: Job | undefined;
    await this.blobs.update(pathOf(id), (bytes) => {
      if (!bytes) throw noSuchJob(id);
      return Promise.resolve(encodeJson((changed = change(decode(bytes)))));
    });
    return changed as Job;
  }

  remove(id: string): Promise<void> {
    return this.blobs.removeFolder(pathOf(id));
  }

  /** Forgets the jobs that ended a week ago. */
  async prune(): Promise<void> {
    for (const job of await this.list()) {
      if (!isActive(job) && Date.now() - Date.parse(job.endedAt ?? "") > KEPT_MS) await this.remove(job.id);
    }
  }
}
