import { resolve } from "node:path";
import { type AnswerService, type EntityDescription, openAnswerService, type Reply, type TypeSchema } from "#answering";
import { AskgraphError } from "#facts";
import type { SourceSummary } from "#graph";
import type { Failure } from "#jobs";
import { listDocuments, listImportable, type TextOptions } from "#readers";
import { connectGraph } from "../../operations/src/connect-graph.js";
import { fileAt, importFiles, type ImportReport } from "../../operations/src/import-files.js";
import { openJobs } from "../../operations/src/jobs/open-jobs.js";
import { ingestion } from "../../operations/src/jobs/submissions.js";
import { realign } from "../../operations/src/realign.js";
import { readSettings, type Settings } from "../../operations/src/settings.js";
import type { IngestReport } from "../../worker/src/handlers/ingest-report.js";
import { seeThrough } from "../../worker/src/see-through.js";

export { AskgraphError, type Evidence } from "#facts";
export type { EntityDescription, Failure, ImportReport, IngestReport, Reply, SourceSummary, TypeSchema };

/** What is left out is taken from the environment, as on the command line. */
export type KnowledgeBaseOptions = Partial<Pick<Settings, "home" | "external" | "redisUrl">>;

export interface KnowledgeBase {
  ask(text: string, options?: { limit?: number }): Promise<Reply>;
  describe(name: string): Promise<EntityDescription[]>;
  schema(): Promise<TypeSchema[]>;
  /** Each file becomes a source, named by its absolute path. It rejects at the first that cannot be read. */
  import(paths: readonly string[], options?: TextOptions): Promise<ImportReport[]>;
  /** The same for documents, but one that cannot be parsed is listed in `failures`. */
  ingest(paths: readonly string[], options?: TextOptions): Promise<IngestReport & { failures: readonly Failure[] }>;
  sources(): Promise<readonly SourceSummary[]>;
  removeSource(name: string): Promise<SourceSummary>;
  /** A local Neo4j goes on running, until `askgraph stop`. */
  close(): Promise<void>;
}

export async function openKnowledgeBase(options: KnowledgeBaseOptions = {}): Promise<KnowledgeBase> {
  // Whoever names a home means its own Neo4j, whatever the environment says.
  const settings = { ...readSettings(), ...(options.home !== undefined && { external: undefined }), ...options };
  const graph = await connectGraph(settings);
  let opened: AnswerService | undefined;
  async function service(): Promise<AnswerService> {
    await opened?.refresh();
    return (opened ??= await openAnswerService({ graph, shared: graph.shared }));
  }

  return {
    ask: async (text, own) => (await service()).ask(text, own),
    describe: async (name) => (await service()).describe(name),
    schema: async () => (await service()).schema(),
    async import(paths, own = {}) {
      const reports: ImportReport[] = [];
      try {
        for (const path of await listImportable(paths))
          reports.push(await importFiles(graph, resolve(path), [fileAt(path)], own));
      } finally {
        await realign(graph);
      }
      return reports;
    },
    async ingest(paths, own = {}) {
      const { files } = await listDocuments(paths);
      const jobs = await openJobs(settings, graph);
      try {
        const { id } = await jobs.submit(ingestion(new Map(files.map((path) => [resolve(path), [fileAt(path)]])), own));
        const { status, error, result, failures } = await seeThrough(jobs, id, {
          settings,
          signal: new AbortController().signal,
        });
        if (status !== "done") throw new AskgraphError("unavailable", error ?? `Job ${id} was cancelled.`);
        return { ...(result as IngestReport), failures };
      } finally {
        await jobs.broker.close();
      }
    },
    sources: () => graph.sources(),
    async removeSource(name) {
      const removed = await graph.removeSource(name);
      await realign(graph);
      return removed;
    },
    close: () => graph.close(),
  };
}
