import type { AnswerService } from "#answering";
import type { Graph } from "#graph";
import { connectGraph } from "../../operations/src/connect-graph.js";
import { readSettings } from "../../operations/src/settings.js";
import { note } from "./output.js";

export interface ModelOptions {
  readonly model?: string;
}

export async function withGraph<T>(work: (graph: Graph) => Promise<T>): Promise<T> {
  const graph = await connectGraph(readSettings(), note);
  try {
    return await work(graph);
  } finally {
    await graph.close();
  }
}

export async function openService(graph: Graph, { model }: ModelOptions): Promise<AnswerService> {
  const { openAnswerService } = await import("#answering");
  return openAnswerService({ graph, shared: graph.shared, parserBundle: model || undefined });
}

export function withService<T>(options: ModelOptions, work: (service: AnswerService) => Promise<T>): Promise<T> {
  return withGraph(async (graph) => work(await openService(graph, options)));
}
