import { type Entity, stepKey, type StepKey } from "#facts";
import type { Database } from "../neo4j/database.js";
import { toAnswerValues } from "../neo4j/property-values.js";
import { askableKeys, type NameKeys, nameOf } from "./naming.js";

interface Row {
  readonly id: string;
  readonly name: string;
  readonly sourceId: string | null;
  readonly aliases: unknown;
  readonly shape: readonly [labels: string[], keys: string[], outgoing: string[], incoming: string[]];
}

export async function* readEntities(database: Database, nameKeys: NameKeys): AsyncGenerator<Entity[]> {
  const batches = database.stream<Row>(
    `MATCH (n)
     WITH n, ${nameOf("n", nameKeys)} AS name WHERE name IS NOT NULL
     RETURN elementId(n) AS id, name, toStringOrNull(n.id) AS sourceId, n.aliases AS aliases, [
       [label IN labels(n) WHERE NOT label STARTS WITH '_'],
       [key IN keys(n) WHERE NOT key STARTS WITH '_'],
       COLLECT { MATCH (n)-[r]->() RETURN DISTINCT type(r) },
       COLLECT { MATCH (n)<-[r]-() RETURN DISTINCT type(r) }
     ] AS shape`,
  );
  // Most entities share their labels and steps with many others, and so can share the arrays.
  const shapes = new Map<string, Pick<Entity, "labels" | "steps">>();
  for await (const rows of batches) {
    yield rows.map(({ id, name, sourceId, aliases, shape }) => {
      const signature = JSON.stringify(shape);
      const shared = shapes.get(signature) ?? describeShape(shape, nameKeys);
      shapes.set(signature, shared);
      return {
        id,
        name,
        ...(sourceId === null ? {} : { sourceId }),
        aliases: toAnswerValues(aliases).map(String),
        ...shared,
      };
    });
  }
}

function describeShape(
  [labels, keys, outgoing, incoming]: Row["shape"],
  nameKeys: NameKeys,
): Pick<Entity, "labels" | "steps"> {
  const steps: StepKey[] = [
    ...askableKeys(keys, nameKeys).map((name) => stepKey({ kind: "property", name, inverse: false })),
    ...outgoing.map((name) => stepKey({ kind: "relationship", name, inverse: false })),
    ...incoming.map((name) => stepKey({ kind: "relationship", name, inverse: true })),
  ];
  return { labels: labels.toSorted(), steps: steps.sort() };
}
