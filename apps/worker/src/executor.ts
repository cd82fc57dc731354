// The child process in which a worker runs the steps of jobs.
import { setPriority } from "node:os";
import { AskgraphError } from "#facts";
import { executeForParent, type Handler, JobStore, runStep } from "#jobs";
import { connectGraph } from "../../operations/src/connect-graph.js";
import type { Settings } from "../../operations/src/settings.js";
import type { ExecutorOptions } from "./start-worker.js";
import { Workshop } from "./workshop.js";

const HANDLERS: Readonly<Record<string, () => Promise<(workshop: Workshop) => Handler>>> = {
  ingest: async () => (await import("./handlers/ingest.js")).ingestHandler,
  import: async () => (await import("./handlers/import.js")).importHandler,
  questions: async () => (await import("./handlers/questions.js")).questionsHandler,
  train: async () => (await import("./handlers/train.js")).trainHandler,
};

interface SetUp {
  readonly settings: Settings;
  readonly options: ExecutorOptions;
}

let opened: Workshop | undefined;

async function open({ settings, options }: SetUp): Promise<Workshop> {
  if (options.background) setPriority(19);
  return (opened ??= new Workshop(await connectGraph(settings), options));
}

executeForParent<SetUp>(
  async (setUp) => (await open(setUp)).extractor(),
  async (setUp, job, step) => {
    const [create, workshop] = await Promise.all([HANDLERS[job.kind]?.(), open(setUp)]);
    if (!create) throw new AskgraphError("bad_input", `This worker knows no "${job.kind}" jobs. Upgrade it.`);
    return runStep(new JobStore(workshop.graph.shared), create(workshop), job, step);
  },
);
