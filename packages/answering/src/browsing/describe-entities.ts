import { AskgraphError, type Entity } from "#facts";
import type { Answer } from "#graph";
import type { Answering } from "../answer-question.js";
import { describePath, stepOf } from "../catalog.js";

export interface EntityDescription extends Pick<Entity, "id" | "name" | "labels" | "aliases"> {
  /** `^` before a predicate means that the values have it, and this entity is its object. */
  readonly facts: readonly { readonly predicate: string; readonly total: number; readonly values: readonly Answer[] }[];
}

const MOST_NAMESAKES = 5;
const MOST_VALUES = 20;

/** Each entity that goes by the name, with its facts and their evidence. */
export async function describeEntities(name: string, { lexicon, graph }: Answering): Promise<EntityDescription[]> {
  const named = lexicon.named(name);
  if (named.length === 0) {
    const nearest = lexicon.suggest(name, 3);
    throw new AskgraphError(
      "not_found",
      `Nothing in the graph is called "${name}".${nearest.length > 0 ? ` The nearest names are: ${nearest.join("; ")}.` : ""}`,
    );
  }
  const descriptions: EntityDescription[] = [];
  for (const anchor of named.slice(0, MOST_NAMESAKES)) {
    const facts = [];
    for (const step of anchor.steps.toSorted().map(stepOf)) {
      const { total, answers } = await graph.run({ anchor, hops: [step], limit: MOST_VALUES });
      facts.push({ predicate: describePath([step]), total, values: answers });
    }
    descriptions.push({
      id: anchor.sourceId ?? anchor.id,
      name: anchor.name,
      labels: anchor.labels,
      aliases: anchor.aliases,
      facts,
    });
  }
  return descriptions;
}
