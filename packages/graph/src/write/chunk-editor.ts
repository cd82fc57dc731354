import { LOAD_ID_LENGTH } from "../model/keys.js";
import type { Query } from "../neo4j/database.js";
import { type Load, SourceNames } from "../source-records.js";
import { chunkClaims } from "./chunk-claims.js";
import type { LoadChunk } from "./chunk-store.js";
import { deleteEntities, type EntityChange, writeEntities } from "./entity-store.js";
import { KnownHomes } from "./known-homes.js";
import { addLinks, dropLinks, moveLinks } from "./link-store.js";
import { writeNamePointers } from "./name-pointers.js";
import { type Edit, reviseClaims } from "./revise-claims.js";

export interface Pass {
  readonly edit: Edit;
  readonly part: "claims" | "links";
}

/** The new version goes in before the old one comes out, so a fact that both state is never missing. */
export const PASSES: readonly Pass[] = [
  { edit: "add", part: "claims" },
  { edit: "add", part: "links" },
  { edit: "drop", part: "links" },
  { edit: "drop", part: "claims" },
];

/** Puts chunks into the visible graph and takes them out, in the course of one change. */
export class ChunkEditor {
  private readonly homes = new KnownHomes();
  private readonly sourceNames = new SourceNames();
  private readonly gained = new Map<string, number>();

  async take(query: Query, { edit, part }: Pass, chunks: readonly LoadChunk[]): Promise<void> {
    const stated = chunks.map(({ load, chunk }) => chunkClaims(chunk, load));
    if (part === "links") {
      const placed = await this.homes.place(
        query,
        stated.flatMap(({ links }) => links),
      );
      await (edit === "add"
        ? addLinks(query, placed)
        : dropLinks(
            query,
            placed,
            chunks.map(({ load }) => load.id),
          ));
      return;
    }
    const claims = stated.flatMap((own) => own.claims).filter((claim) => edit === "drop" || this.homes.isNews(claim));
    const { changes, moves, homes } = await reviseClaims(query, edit, claims);
    const tags = changes.flatMap(({ after }) => after.filter((claim) => claim.values).map((claim) => claim.tag));
    await writeEntities(query, changes, await this.sourceNames.lookUp(query, tags));
    await writeNamePointers(query, changes);
    await moveLinks(query, moves);
    await deleteEntities(query, changes);
    this.homes.learn(homes);
    this.count(changes);
  }

  /** How many more entities hold a claim of the load than did when this editor began. */
  entitiesGained({ id }: Load): number {
    return this.gained.get(id) ?? 0;
  }

  private count(changes: readonly EntityChange[]): void {
    for (const { before, after } of changes) {
      for (const [claims, step] of [
        [before, -1],
        [after, 1],
      ] as const) {
        for (const load of new Set(claims.map(({ tag }) => tag.slice(0, LOAD_ID_LENGTH)))) {
          this.gained.set(load, (this.gained.get(load) ?? 0) + step);
        }
      }
    }
  }
}
