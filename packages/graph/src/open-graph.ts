import { hostname } from "node:os";
import { AskgraphError } from "#facts";
import type { SharedStore } from "./graph-reader.js";
import type { Connection, Graph, GraphOptions } from "./graph.js";
import { digest } from "./model/digest.js";
import { Database } from "./neo4j/database.js";
import { type Ownership, readOwnership, takeOwnership } from "./neo4j/ownership.js";
import { exportFacts } from "./read/export-facts.js";
import { findNameKeys, type NameKeys, OWN_NAME_KEYS } from "./read/naming.js";
import { readEntities } from "./read/read-entities.js";
import { readNeighbours } from "./read/read-neighbours.js";
import { readPropertyTypes } from "./read/read-property-types.js";
import { readRevision } from "./read/read-revision.js";
import { runPlan } from "./read/run-plan.js";
import { databaseStore } from "./shared/database-store.js";
import { folderStore } from "./shared/folder-store.js";
import { listSources, readSources, SourceNames, summarise } from "./source-records.js";
import { GraphWriter } from "./write/graph-writer.js";
import { storedSources } from "./write/stored-sources.js";

/** How the database is read, which depends on whose it is. */
interface View {
  readonly ownership: Ownership;
  readonly nameKeys: NameKeys;
  readonly shared: SharedStore;
}

/** Connects, and finishes any change that a crash cut short. An empty database is left empty until the first write. */
export async function openGraph(connection: Connection, { sharedFolder }: GraphOptions): Promise<Graph> {
  const database = new Database(connection);
  const writer = new GraphWriter(database);
  const sourceNames = new SourceNames();

  async function inspect(): Promise<View> {
    const ownership = await readOwnership(database.read);
    return ownership === "foreign"
      ? { ownership, nameKeys: await findNameKeys(database.read), shared: folderStore(sharedFolder) }
      : { ownership, nameKeys: OWN_NAME_KEYS, shared: databaseStore(database) };
  }

  let known: View;
  try {
    known = await inspect();
    if (known.ownership === "askgraph") await writer.recover();
  } catch (error) {
    await database.close();
    throw error;
  }

  /** An empty database may yet become askgraph's or someone's own. */
  async function view(): Promise<View> {
    if (known.ownership === "empty") known = await inspect();
    return known;
  }

  return {
    shared: {
      version: async (name) => (await view()).shared.version(name),
      read: async (name) => (await view()).shared.read(name),
      update: async (name, change) => (await view()).shared.update(name, change),
      readFolder: async (name) => (await view()).shared.readFolder(name),
      removeFolder: async (name) => (await view()).shared.removeFolder(name),
    },
    async identity() {
      const [row] = await database.read<{ id: string }>("CALL db.info() YIELD id RETURN id");
      return digest(`${row?.id} ${(await view()).ownership === "foreign" ? hostname() + sharedFolder : ""}`, 16);
    },
    ping: async () => void (await database.read("RETURN 1")),
    prepareToWrite: () => takeOwnership(database),
    close: () => database.close(),
    loadSource: (name, statements, options) => writer.loadSource(name, statements, options),
    loadSources: (sources, options) => writer.loadSources(sources, options),
    reviseSources: (edition, revise) => writer.reviseSources(edition, revise),
    async *statementsOf(names, mostChunks) {
      yield* storedSources(database.read, [...(await readSources(database.read, names)).values()], mostChunks);
    },
    removeSource: (name) => writer.removeSource(name),
    sources: async () => (await listSources(database.read)).map(summarise),
    async *exportFacts() {
      if ((await view()).ownership === "foreign") {
        throw new AskgraphError(
          "bad_input",
          "askgraph did not build this database, so it has no sourced facts to export.",
        );
      }
      yield* exportFacts(database, sourceNames);
    },
    revision: () => readRevision(database.read),
    async *entities() {
      // Someone's own graph may have gained another kind of name since it was last read.
      known = await inspect();
      yield* readEntities(database, known.nameKeys);
    },
    propertyTypes: () => readPropertyTypes(database.read),
    neighbours: async (ids) => readNeighbours(database.read, ids, (await view()).nameKeys),
    run: async (plan) => runPlan(database, plan, (await view()).nameKeys, sourceNames),
  };
}
