import { type Entity, schemaWords, type Step, stepKey, type StepKey } from "#facts";
import type { EncodedPredicate, Parser } from "./parser/index.js";

export type ValueType = "string" | "number" | "boolean" | "date";

/** A step that the graph has, with what the planner needs to know of it. */
export interface CatalogStep extends Step {
  readonly key: StepKey;
  /** Its place in `Catalog.steps`. */
  readonly index: number;
  readonly predicate: EncodedPredicate;
  readonly valueType: ValueType | undefined;
  readonly targetLabels: readonly string[];
  /** It leads many entities to few, as a genre or a country does. */
  readonly classifies: boolean;
}

/** Of the entities that have some trait, the share that have each step. */
export type Company = ReadonlyMap<StepKey, number>;

export interface Catalog {
  readonly steps: readonly CatalogStep[];
  /** Both directions of a mutual relationship are one step. */
  step(key: StepKey): CatalogStep | undefined;
  /** What entities like this one have: those of its label or, where there are no labels, those that share a step. */
  peers(entity: Entity): Company;
  /** What the entities that a step arrives at have. */
  after(step: Step): Company;
}

const DOMINANT = 0.7;
const NO_COMPANY: Company = new Map();

export function reverseKey(step: Step): StepKey {
  return stepKey({ ...step, inverse: !step.inverse });
}

export function stepOf(key: StepKey): Step {
  return { kind: key.startsWith(".") ? "property" : "relationship", name: key.slice(1), inverse: key.startsWith("^") };
}

/** A path as users write it: `DIRECTED_BY/^ACTOR`. */
export function describePath(path: readonly Step[]): string {
  return path.map(({ name, inverse }) => (inverse ? `^${name}` : name)).join("/");
}

function isClassOf(members: number, classes: number): boolean {
  return members >= 8 * classes || (members > classes && classes <= 20);
}

function addTo(counts: Map<string, number>, key: string, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** For each trait, which is a step or a label, how many entities have it together with each other trait. */
function countTraits(entities: Iterable<Entity>): Map<string, Map<string, number>> {
  const signatures = new Map<string, number>();
  for (const { labels, steps } of entities)
    addTo(signatures, [...labels.map((label) => `:${label}`), ...steps].join("\0"), 1);
  const together = new Map<string, Map<string, number>>();
  for (const [signature, count] of signatures) {
    const traits = signature.split("\0").filter(Boolean);
    for (const trait of traits) {
      const counts = together.get(trait) ?? new Map<string, number>();
      together.set(trait, counts);
      for (const other of traits) addTo(counts, other, count);
    }
  }
  return together;
}

/** Derives the catalog from the entities alone, so that it is the same for any property graph. */
export async function buildCatalog(
  entities: Iterable<Entity>,
  valueTypes: ReadonlyMap<string, ValueType>,
  parser: Parser,
): Promise<Catalog> {
  const together = countTraits(entities);
  const holders = (trait: string): number => together.get(trait)?.get(trait) ?? 0;
  const shares = new Map(
    [...together].map(([trait, counts]) => [
      trait,
      new Map([...counts].map(([other, n]) => [other, n / holders(trait)])),
    ]),
  );
  const labelsOf = (key: StepKey, least: number): string[] =>
    [...(shares.get(key) ?? [])].flatMap(([trait, share]) =>
      trait.startsWith(":") && share > least ? [trait.slice(1)] : [],
    );
  const sameEnds = (step: Step): boolean =>
    labelsOf(stepKey(step), DOMINANT).sort().join() === labelsOf(reverseKey(step), DOMINANT).sort().join();

  const keys = [...together.keys()].filter((trait) => !trait.startsWith(":")).sort();
  const headings = new Set(keys.map((key) => schemaWords(key.slice(1))));
  const steps = new Map<StepKey, CatalogStep>();
  for (const key of keys) {
    const step = stepOf(key);
    const forwards = { ...step, inverse: false };
    const isProperty = step.kind === "property";
    const valueType = isProperty ? valueTypes.get(step.name) : undefined;
    // A label that only repeats a column's heading says nothing new, and misleads when several columns share it.
    const target = labelsOf(reverseKey(forwards), DOMINANT).find((label) => !headings.has(schemaWords(label)));
    const to = isProperty ? (valueType === "string" ? undefined : valueType) : target;
    const predicate = await parser.encodePredicate({
      name: step.name,
      from: labelsOf(stepKey(forwards), DOMINANT)[0],
      to,
    });
    const mutual = !isProperty && predicate.mutual && sameEnds(forwards);
    if (mutual && step.inverse) continue;
    steps.set(key, {
      ...step,
      mutual,
      key,
      index: steps.size,
      predicate,
      valueType,
      targetLabels: isProperty ? [] : labelsOf(reverseKey(step), 0),
      classifies: !isProperty && isClassOf(holders(key), holders(reverseKey(step))),
    });
  }

  return {
    steps: [...steps.values()],
    step: (key) => steps.get(key) ?? (key.startsWith("^") ? steps.get(reverseKey(stepOf(key))) : undefined),
    peers({ labels, steps: own }) {
      const traits = labels.length > 0 ? labels.map((label) => `:${label}`) : own;
      if (traits.length === 1) return shares.get(traits[0] ?? "") ?? NO_COMPANY;
      const company = new Map<StepKey, number>();
      for (const trait of traits) {
        for (const [key, share] of shares.get(trait) ?? []) company.set(key, Math.max(share, company.get(key) ?? 0));
      }
      return company;
    },
    after: (step) => (step.kind === "property" ? undefined : shares.get(reverseKey(step))) ?? NO_COMPANY,
  };
}
