import { AskgraphError, type Statement } from "#facts";
import type { Batches, LoadOptions, LoadReport, NewSource, Sources, SourceSummary } from "../graph.js";
import type { Database } from "../neo4j/database.js";
import { readOwnership, takeOwnership } from "../neo4j/ownership.js";
import {
  inEdition,
  listSources,
  type Load,
  nextLoadId,
  readSource,
  type SourceRecord,
  summarise,
  writeSources,
} from "../source-records.js";
import { groupSources } from "./group-sources.js";
import { type Publication, readJournal, writeJournal } from "./journal.js";
import { loadTogether } from "./load-together.js";
import { publish } from "./publish.js";
import { discardStaged, stage } from "./stage.js";
import { storedSources } from "./stored-sources.js";
import { asOnlyWriter, hasLiveWriter, type Transact } from "./writer-lock.js";

export class GraphWriter {
  /** Writes of one process queue here, so that waiting for the lock takes one connection and not the pool. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly chunkSize = 25_000,
  ) {}

  loadSource(name: string, statements: Batches, options: LoadOptions = {}): Promise<LoadReport> {
    options.onProgress?.({ stage: "waiting", done: 0 });
    return this.exclusively((transact) => this.loadAlone(transact, { name, statements }, options));
  }

  loadSources(sources: Sources, options: LoadOptions = {}): Promise<LoadReport[]> {
    return this.exclusively((transact) => this.loadAll(transact, sources, options));
  }

  reviseSources(edition: string, revise: (statement: Statement) => Statement): Promise<LoadReport[]> {
    const query = this.database.write;
    async function* stale(): AsyncGenerator<NewSource> {
      const records = (await listSources(query)).filter(({ load }) => (load.edition ?? edition) !== edition);
      for await (const { name, statements } of storedSources(query, records)) {
        yield { name, statements: revised(statements) };
      }
    }
    async function* revised(batches: Batches): AsyncGenerator<Statement[]> {
      for await (const batch of batches) yield batch.map(revise);
    }
    return this.loadSources(stale(), { edition });
  }

  async removeSource(name: string): Promise<SourceSummary> {
    if ((await readOwnership(this.database.write)) === "empty") throw noSuchSource(name);
    return this.exclusively(async (transact) => {
      const old = await this.existing(name);
      await publish(transact, await decide(transact, name, undefined, old), {});
      return summarise(old);
    });
  }

  /** Finishes what a dead writer left. A live one does that itself, and is not waited for. */
  async recover(): Promise<void> {
    if (!(await readJournal(this.database.read)) || (await hasLiveWriter(this.database))) return;
    await this.exclusively(() => Promise.resolve());
  }

  private async loadAll(transact: Transact, sources: Sources, options: LoadOptions): Promise<LoadReport[]> {
    const reports: LoadReport[] = [];
    for await (const group of groupSources(sources)) {
      if (Array.isArray(group)) {
        reports.push(
          ...(await transact((query) => loadTogether(query, group, { ...options, chunkSize: this.chunkSize }))),
        );
      } else {
        reports.push(await this.loadAlone(transact, group, options));
      }
    }
    return reports;
  }

  private async loadAlone(
    transact: Transact,
    { name, statements }: NewSource,
    options: LoadOptions,
  ): Promise<LoadReport> {
    const old = await readSource(this.database.write, name);
    const id = nextLoadId(name, old);
    const load = await stage(transact, id, statements, { ...options, chunkSize: this.chunkSize }).catch(
      async (error: unknown) => {
        // If this fails too, the journal has the next writer discard them.
        await discardStaged(transact, id).catch(() => undefined);
        throw error;
      },
    );
    if (old?.load.contentHash === load.contentHash) {
      await discardStaged(transact, id);
      const kept = inEdition(old, load);
      await transact((query) => writeSources(query, [[name, kept]]));
      return { ...summarise(kept), outcome: "unchanged" };
    }
    await publish(transact, await decide(transact, name, load, old), options);
    return { ...summarise(await this.existing(name)), outcome: old ? "replaced" : "added" };
  }

  private exclusively<T>(work: (transact: Transact) => Promise<T>): Promise<T> {
    const result = this.queue.then(async () => {
      await takeOwnership(this.database);
      return asOnlyWriter(this.database, async (transact) => {
        const journal = await readJournal(this.database.write);
        if (journal?.kind === "staging") await discardStaged(transact, journal.load);
        else if (journal) await publish(transact, journal, {});
        return work(transact);
      });
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async existing(name: string): Promise<SourceRecord> {
    const record = await readSource(this.database.write, name);
    if (!record) throw noSuchSource(name);
    return record;
  }
}

/** The point of no return: from here on, any writer will carry the change through. */
function decide(
  transact: Transact,
  source: string,
  adding: Load | undefined,
  old: SourceRecord | undefined,
): Promise<Publication> {
  const publication: Publication = {
    kind: "publishing",
    source,
    adding,
    dropping: old?.load,
    stepsDone: 0,
    entities: 0,
  };
  return transact(async (query) => {
    await writeSources(query, [[source, old]]);
    await writeJournal(query, publication);
    return publication;
  });
}

function noSuchSource(name: string): AskgraphError {
  return new AskgraphError("not_found", `There is no source named "${name}". \`askgraph sources\` lists them.`);
}
