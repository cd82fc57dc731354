import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { AnswerService } from "#answering";
import type { Extractor } from "#extraction";
import type { Graph } from "#graph";
import { cacheFolder, withLock } from "#infra";
import type { StepContext } from "#jobs";
import type { DeviceOptions } from "#models";

export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "askgraph-job-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Writes the bundle that came with the job into `folder`, and gives that. Undefined if none came. */
export async function unpackBundle({ work }: StepContext, folder: string): Promise<string | undefined> {
  const files = await work.files("model");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const file of files) await writeFile(join(folder, basename(file.name)), work.stream("model", file));
  return files.length > 0 ? folder : undefined;
}

/** Keeps the model that was used last: the shipped one across jobs, and a job's own across its batches. */
function lastUsed<Model>(
  open: (bundle: string | undefined) => Promise<Model>,
): (context?: StepContext) => Promise<Model> {
  let last: { owner: string | undefined; model: Model } | undefined;
  return async (context) => {
    const owner = context && (await context.work.files("model")).length > 0 ? context.job.id : undefined;
    if (!last || last.owner !== owner) {
      last = {
        owner,
        model: await inTemporaryFolder(async (folder) => open(context && (await unpackBundle(context, folder)))),
      };
    }
    return last.model;
  };
}

/** What the steps that run in one process share. */
export class Workshop {
  readonly extractor = lastUsed<Extractor>(async (bundle) =>
    (await import("#extraction")).openExtractor(bundle, this.options),
  );
  readonly answerService = lastUsed<AnswerService>(async (parserBundle) =>
    (await import("#answering")).openAnswerService({ graph: this.graph, shared: this.graph.shared, parserBundle }),
  );

  constructor(
    readonly graph: Graph,
    private readonly options: DeviceOptions,
  ) {}

  /** A GPU runs one batch at a time, however many workers on the machine use it. */
  async onDevice<T>(work: () => Promise<T>): Promise<T> {
    if (this.options.device !== "cuda") return work();
    const device = process.env.CUDA_VISIBLE_DEVICES?.split(",")[0] || "0";
    await mkdir(cacheFolder, { recursive: true });
    return withLock(join(cacheFolder, `cuda-${encodeURIComponent(device)}.lock`), work);
  }
}
