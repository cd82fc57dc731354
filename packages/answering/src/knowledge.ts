import type { Entity } from "#facts";
import type { GraphReader } from "#graph";
import { Lexicon } from "#linking";
import { buildCatalog, type Catalog } from "./catalog.js";
import type { Parser } from "./parser/index.js";

/** All that answering keeps in memory of one revision of a graph. */
export interface Knowledge {
  readonly revision: string;
  readonly entities: ReadonlyMap<string, Entity>;
  readonly lexicon: Lexicon;
  readonly catalog: Catalog;
}

/** Takes the parser as a promise, so that the model loads while the graph is read. */
export async function readKnowledge(graph: GraphReader, parser: Parser | Promise<Parser>): Promise<Knowledge> {
  // Read first: a change during the scan then shows as a newer revision.
  const revision = await graph.revision();
  const entities = new Map<string, Entity>();
  const lexicon = new Lexicon();
  for await (const batch of graph.entities()) {
    for (const entity of batch) {
      entities.set(entity.id, entity);
      lexicon.add(entity);
    }
  }
  const catalog = await buildCatalog(entities.values(), await graph.propertyTypes(), await parser);
  return { revision, entities, lexicon, catalog };
}
