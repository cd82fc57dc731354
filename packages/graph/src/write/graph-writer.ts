import { AskgraphError, type Statement } from "#facts";
import type { LoadOptions, LoadReport, SourceSummary } from "../graph.js";
import { sourceId } from "../model/keys.js";
import type { Database } from "../neo4j/database.js";
import { readOwnership, takeOwnership } from "../neo4j/ownership.js";
import { type Load, readSource, type SourceRecord, summarise, writeSource } from "../source-records.js";
import { type Publication, readJournal, writeJournal } from "./journal.js";
import { publish } from "./publish.js";
import { discardStaged, stage } from "./stage.js";
import { asOnlyWriter, hasLiveWriter, type Transact } from "./writer-lock.js";

export class GraphWriter {
  /** Writes of one process queue here, so that waiting for the lock takes one connection and not the pool. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly chunkSize = 25_000,
  ) {}

  loadSource(
    name: string,
    statements: AsyncIterable<readonly Statement[]>,
    options: LoadOptions = {},
  ): Promise<LoadReport> {
    options.onProgress?.({ stage: "waiting", done: 0 });
    return this.exclusively(async (transact) => {
      const old = await readSource(this.database.write, name);
      const id = sourceId(name) + (old?.load.id.endsWith("0") ? "1" : "0");
      const load = await stage(transact, id, statements, { ...options, chunkSize: this.chunkSize }).catch(
        async (error: unknown) => {
          // If this fails too, the journal has the next writer discard them.
          await discardStaged(transact, id).catch(() => undefined);
          throw error;
        },
      );
      if (old?.load.contentHash === load.contentHash) {
        await discardStaged(transact, id);
        return { ...summarise(old), outcome: "unchanged" };
      }
      await publish(transact, await decide(transact, name, load, old), options);
      return { ...summarise(await this.existing(name)), outcome: old ? "replaced" : "added" };
    });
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
    await writeSource(query, source, old);
    await writeJournal(query, publication);
    return publication;
  });
}

function noSuchSource(name: string): AskgraphError {
  return new AskgraphError("not_found", `There is no source named "${name}". \`askgraph sources\` lists them.`);
}
