import type { Entity, Step, StepKey } from "#facts";
import type { GraphReader, PlanResult } from "../src/index.js";

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export async function entitiesOf(graph: GraphReader): Promise<Entity[]> {
  return (await collect(graph.entities())).flat();
}

export function toStep(key: StepKey): Step {
  return { kind: key.startsWith(".") ? "property" : "relationship", name: key.slice(1), inverse: key.startsWith("^") };
}

export async function ask(graph: GraphReader, name: string, ...steps: StepKey[]): Promise<PlanResult> {
  const [anchor, ...namesakes] = (await entitiesOf(graph)).filter((entity) => entity.name === name);
  if (!anchor || namesakes.length > 0) throw new Error(`There is no single entity named ${name}.`);
  return graph.run({ anchor, hops: steps.map(toStep), limit: 100 });
}

export async function askValues(graph: GraphReader, name: string, ...steps: StepKey[]): Promise<unknown[]> {
  return (await ask(graph, name, ...steps)).answers.map((answer) => answer.value);
}
