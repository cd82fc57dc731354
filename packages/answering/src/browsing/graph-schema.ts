import { groupBy } from "#facts";
import type { Knowledge } from "../knowledge.js";

export interface TypeSchema {
  /** Null for the entities that have no label. */
  readonly label: string | null;
  readonly entities: number;
  readonly examples: readonly string[];
  /** Commonest first. `entities` counts those of this type that have it. */
  readonly predicates: readonly {
    readonly name: string;
    readonly kind: "relationship" | "property";
    /** Labels, or the type of a property's values. */
    readonly to: readonly string[];
    readonly entities: number;
  }[];
}

const EXAMPLES = 3;

/** Largest type first. Relationships are listed at the type that they leave. */
export function graphSchema({ entities, catalog }: Knowledge): TypeSchema[] {
  const types = Array.from(
    groupBy(entities.values(), ({ labels }) => labels[0] ?? ""),
    ([label, members]): TypeSchema => {
      const counts = new Map<string, number>();
      for (const { steps } of members) for (const key of steps) counts.set(key, (counts.get(key) ?? 0) + 1);
      const predicates = [...counts].flatMap(([key, count]) => {
        const step = key.startsWith("^") ? undefined : catalog.step(key);
        return step
          ? [
              {
                name: step.name,
                kind: step.kind,
                to: step.valueType ? [step.valueType] : step.targetLabels,
                entities: count,
              },
            ]
          : [];
      });
      return {
        label: label || null,
        entities: members.length,
        examples: members.slice(0, EXAMPLES).map(({ name }) => name),
        predicates: predicates.sort((a, b) => b.entities - a.entities),
      };
    },
  );
  return types.sort((a, b) => b.entities - a.entities);
}
