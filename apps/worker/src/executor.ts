// The child process in which a worker runs the steps of jobs.
import { setPriority } from "node:os";
import { AskgraphError } from "#facts";
import type { Graph } from "#graph";
import { executeForParent, type Handler, JobStore, runStep } from "#jobs";
import { connectGraph } from "../../operations/src/connect-graph.js";
import { readSettings } from "../../operations/src/settings.js";
import type { ExecutorOptions } from "./start-worker.js";
import { Workshop } from "./workshop.js";

const HANDLERS: Readonly<Record<string, () => Promise<(workshop: Workshop) => Handler>>> = {
  ingest: async () => (await import("./handlers/ingest.js")).ingestHandler,
  import: async () => (await import("./handlers/import.js")).importHandler,
  questions: async () => (await import("./handlers/questions.js")).questionsHandler,
  train: async () => (await import("./handlers/train.js")).trainHandler,
};

const options = JSON.parse(process.argv[2] ?? "{}") as ExecutorOptions;
if (options.background) setPriority(19);

let opened: { graph: Graph; workshop: Workshop } | undefined;

async function open(): Promise<{ graph: Graph; workshop: Workshop }> {
  const graph = opened?.graph ?? (await connectGraph(readSettings()));
  return (opened ??= { graph, workshop: new Workshop(graph, options) });
}

executeForParent(
  async () => (await open()).workshop.extractor(),
  async (job, step) => {
    const create = await HANDLERS[job.kind]?.();
    if (!create) throw new AskgraphError("bad_input", `This worker knows no "${job.kind}" jobs. Upgrade it.`);
    const { graph, workshop } = await open();
    return runStep(new JobStore(graph.shared), create(workshop), job, step);
  },
);
