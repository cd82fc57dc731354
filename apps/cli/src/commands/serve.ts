import getPort from "get-port";
import { AskgraphError } from "#facts";
import type { Graph } from "#graph";
import { servers } from "#infra";
import { isLoopback } from "../../../api/src/access.js";
import type { Backend } from "../../../api/src/backend.js";
import { startServer } from "../../../api/src/start-server.js";
import { openJobs } from "../../../operations/src/jobs/open-jobs.js";
import { readStatus } from "../../../operations/src/read-status.js";
import { realign } from "../../../operations/src/realign.js";
import { readSettings, type Settings } from "../../../operations/src/settings.js";
import { startWorker } from "../../../worker/src/start-worker.js";
import { describeServer } from "../describe-status.js";
import { note, printResult, type OutputOptions } from "../output.js";
import { openService, withGraph, type ModelOptions } from "../session.js";
import { stopSignal, whenAborted } from "../signals.js";

/** Keras-Bert-Kbqa's, so that its clients need no change. */
const DEFAULT_PORT = 2020;

interface ServeOptions extends OutputOptions, ModelOptions {
  readonly host: string;
  readonly port?: number;
  readonly extractor?: string;
  readonly demo?: boolean;
}

export async function serve(options: ServeOptions): Promise<void> {
  const { host, model } = options;
  const settings = readSettings();
  if (!isLoopback(host) && settings.apiKey === undefined) {
    throw new AskgraphError("bad_input", `Set ASKGRAPH_API_KEY to listen on ${host}: other machines could reach it.`);
  }
  await withGraph(async (graph) => {
    const questions = options.demo ? await loadDemo(graph, settings) : [];
    const service = await openService(graph, options);
    // Neo4j plans each query text on first use, which takes far longer than answering.
    for (const question of questions) await service.ask(question);

    const jobs = await openJobs(settings, graph);
    const worker = await startWorker(jobs, { settings, background: true }, note);
    try {
      const bundles = { parserBundle: model || undefined, extractorBundle: options.extractor || undefined };
      await listen({ settings, graph, service, jobs, ...bundles }, questions, options);
    } finally {
      await worker.stop();
      await jobs.broker.close();
    }
  });
}

async function listen(
  backend: Omit<Backend, "refresh">,
  questions: readonly string[],
  options: ServeOptions,
): Promise<void> {
  const [{ settings }, { host }] = [backend, options];
  const port = options.port ?? (await getPort({ host, port: DEFAULT_PORT }));
  const { url, drain } = await startServer({ ...backend, host, port, log: note });
  try {
    const signal = stopSignal();
    await servers.register(settings.home, { url });
    const { home, neo4j } = await readStatus(settings);
    printResult({ url, home, neo4j, needsKey: settings.apiKey !== undefined, questions }, describeServer, options);
    await whenAborted(signal);
  } finally {
    await drain();
  }
}

/** Returns the questions to try. An external database takes the demo only while it holds nothing else. */
async function loadDemo(graph: Graph, { external }: Settings): Promise<readonly string[]> {
  const { DEMO_SOURCE, DEMO_QUESTIONS, demoStatements } = await import("../../../../seeds/demo.js");
  try {
    if (!external || (await graph.sources()).every(({ name }) => name === DEMO_SOURCE)) {
      const { outcome } = await graph.loadSource(DEMO_SOURCE, demoStatements());
      if (outcome === "added") note(`Loaded the demo. \`askgraph sources remove ${DEMO_SOURCE}\` takes it out.`);
      if (outcome !== "unchanged") await realign(graph);
      return DEMO_QUESTIONS;
    }
  } catch (error) {
    if (!(error instanceof AskgraphError && error.code === "read_only")) throw error;
  }
  note("The demo was left out, as the database at NEO4J_URI holds data of its own.");
  return [];
}
