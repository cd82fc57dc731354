import type { LoadOptions } from "../graph.js";
import type { Query } from "../neo4j/database.js";
import { deleteSource, type Load, recordOf, writeSources } from "../source-records.js";
import { ChunkEditor, type Pass, PASSES } from "./chunk-editor.js";
import { type ChunkAddress, deleteChunks, readLoadChunks } from "./chunk-store.js";
import { type Publication, renewRevision, writeJournal } from "./journal.js";
import type { Transact } from "./writer-lock.js";

function stepsOf({ adding, dropping }: Publication): (Pass & ChunkAddress)[] {
  return PASSES.flatMap((pass) => {
    const load: Load | undefined = pass.edit === "add" ? adding : dropping;
    return load ? Array.from({ length: load.chunks }, (_, index) => ({ ...pass, load, index })) : [];
  });
}

/** Carries a journalled publication through from wherever it stands. */
export async function publish(
  transact: Transact,
  publication: Publication,
  { onProgress }: LoadOptions,
): Promise<void> {
  const { adding, dropping } = publication;
  const steps = stepsOf(publication);
  const total = (adding ?? dropping)?.statements ?? 0;
  const small = Math.max(adding?.chunks ?? 0, dropping?.chunks ?? 0) <= 1;
  const editor = new ChunkEditor();
  let { stepsDone } = publication;

  do {
    onProgress?.({ stage: "publishing", done: Math.floor((total * stepsDone) / (steps.length || 1)), total });
    await transact(async (query) => {
      // A small change is one transaction, so that no reader sees half of it.
      for (const step of steps.slice(stepsDone, small ? undefined : stepsDone + 1)) {
        await editor.take(query, step, await readLoadChunks(query, [step]));
        stepsDone++;
      }
      const entities = publication.entities + (adding ? editor.entitiesGained(adding) : 0);
      const reached = { ...publication, stepsDone, entities };
      await (stepsDone < steps.length ? writeJournal(query, reached) : conclude(query, reached));
    });
  } while (stepsDone < steps.length);
  onProgress?.({ stage: "publishing", done: total, total });
}

async function conclude(query: Query, { source: name, adding: load, dropping, entities }: Publication): Promise<void> {
  if (dropping) await deleteChunks(query, [dropping.id]);
  if (load) await writeSources(query, [[name, recordOf(name, load, entities)]]);
  else await deleteSource(query, name);
  await renewRevision(query);
  await writeJournal(query, undefined);
}
