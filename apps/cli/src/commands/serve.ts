import getPort from "get-port";
import { AskgraphError } from "#facts";
import type { Graph } from "#graph";
import { registerServer } from "#infra";
import { isLoopback } from "../../../api/src/access.js";
import { startServer } from "../../../api/src/start-server.js";
import { readStatus } from "../../../operations/src/read-status.js";
import { readSettings, type Settings } from "../../../operations/src/settings.js";
import { describeServer } from "../describe-status.js";
import { note, printResult, type OutputOptions } from "../output.js";
import { openService, withGraph, type ModelOptions } from "../session.js";

/** Keras-Bert-Kbqa's, so that its clients need no change. */
const DEFAULT_PORT = 2020;

interface ServeOptions extends OutputOptions, ModelOptions {
  readonly host: string;
  readonly port?: number;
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

    const port = options.port ?? (await getPort({ host, port: DEFAULT_PORT }));
    const backend = { settings, graph, service, parserBundle: model || undefined };
    const { url, drain } = await startServer({ ...backend, host, port, log: note });
    try {
      // The listeners stay, as Ctrl-C under npm arrives twice.
      const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
      await registerServer(settings.home, url);
      const { home, neo4j } = await readStatus(settings);
      printResult({ url, home, neo4j, needsKey: settings.apiKey !== undefined, questions }, describeServer, options);
      await signalled;
    } finally {
      await drain();
    }
  });
}

/** Returns the questions to try. An external database takes the demo only while it holds nothing else. */
async function loadDemo(graph: Graph, { external }: Settings): Promise<readonly string[]> {
  const { DEMO_SOURCE, DEMO_QUESTIONS, demoStatements } = await import("../../../../seeds/demo.js");
  try {
    if (!external || (await graph.sources()).every(({ name }) => name === DEMO_SOURCE)) {
      const { outcome } = await graph.loadSource(DEMO_SOURCE, demoStatements());
      if (outcome === "added") note(`Loaded the demo. \`askgraph sources remove ${DEMO_SOURCE}\` takes it out.`);
      return DEMO_QUESTIONS;
    }
  } catch (error) {
    if (!(error instanceof AskgraphError && error.code === "read_only")) throw error;
  }
  note("The demo was left out, as the database at NEO4J_URI holds data of its own.");
  return [];
}
