import type { LoadOptions } from "../graph.js";
import type { Claim } from "../model/claim.js";
import type { Query } from "../neo4j/database.js";
import { deleteSource, type Load, SourceNames, writeSource } from "../source-records.js";
import { chunkClaims } from "./chunk-claims.js";
import { deleteChunks, readChunk } from "./chunk-store.js";
import { deleteEntities, type EntityChange, writeEntities } from "./entity-store.js";
import { type Publication, renewRevision, writeJournal } from "./journal.js";
import { KnownHomes } from "./known-homes.js";
import { addLinks, dropLinks, moveLinks } from "./link-store.js";
import { writeNamePointers } from "./name-pointers.js";
import { type Edit, reviseClaims } from "./revise-claims.js";
import type { Transact } from "./writer-lock.js";

interface Step {
  readonly edit: Edit;
  readonly part: "claims" | "links";
  readonly load: Load;
  readonly chunk: number;
}

/** The new version goes in before the old one comes out, so a fact that both state is never missing. */
function stepsOf({ adding, dropping }: Publication): Step[] {
  const pass = (edit: Edit, part: Step["part"], load: Load | undefined) =>
    load ? Array.from({ length: load.chunks }, (_, chunk) => ({ edit, part, load, chunk })) : [];
  return [
    ...pass("add", "claims", adding),
    ...pass("add", "links", adding),
    ...pass("drop", "links", dropping),
    ...pass("drop", "claims", dropping),
  ];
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
  const homes = new KnownHomes();
  const sourceNames = new SourceNames();
  let { stepsDone, entities } = publication;

  async function take(query: Query, { edit, part, load, chunk }: Step): Promise<void> {
    const { claims, links } = chunkClaims(await readChunk(query, load.id, chunk), load);
    if (part === "links") {
      const placed = await homes.place(query, links);
      await (edit === "add" ? addLinks(query, placed) : dropLinks(query, placed, load.id));
      return;
    }
    const revision = await reviseClaims(
      query,
      edit,
      edit === "add" ? claims.filter((claim) => homes.isNews(claim)) : claims,
    );
    const { changes } = revision;
    const tags = changes.flatMap(({ after }) => after.filter((claim) => claim.values).map((claim) => claim.tag));
    await writeEntities(query, changes, await sourceNames.lookUp(query, tags));
    await writeNamePointers(query, changes);
    await moveLinks(query, revision.moves);
    await deleteEntities(query, changes);
    homes.learn(revision.homes);
    if (adding) entities += entitiesGained(changes, adding.id);
  }

  do {
    onProgress?.({ stage: "publishing", done: Math.floor((total * stepsDone) / (steps.length || 1)), total });
    await transact(async (query) => {
      // A small change is one transaction, so that no reader sees half of it.
      for (const step of steps.slice(stepsDone, small ? undefined : stepsDone + 1)) {
        await take(query, step);
        stepsDone++;
      }
      const reached = { ...publication, stepsDone, entities };
      await (stepsDone < steps.length ? writeJournal(query, reached) : conclude(query, reached));
    });
  } while (stepsDone < steps.length);
  onProgress?.({ stage: "publishing", done: total, total });
}

function entitiesGained(changes: readonly EntityChange[], load: string): number {
  const count = (claims: readonly Claim[]) => Number(claims.some((claim) => claim.tag.startsWith(load)));
  return changes.reduce((sum, { before, after }) => sum + count(after) - count(before), 0);
}

async function conclude(query: Query, { source: name, adding: load, dropping, entities }: Publication): Promise<void> {
  if (dropping) await deleteChunks(query, dropping.id);
  if (load)
    await writeSource(query, name, { name, entities, facts: load.facts, loadedAt: new Date().toISOString(), load });
  else await deleteSource(query, name);
  await renewRevision(query);
  await writeJournal(query, undefined);
}
