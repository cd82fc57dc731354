import type { AnswerValue, Entity, Evidence, Plan, StepKey } from "#facts";

export interface Answer {
  readonly value: AnswerValue;
  /** The sources of each fact along one path to this answer, first hop first. */
  readonly evidence: readonly Evidence[];
  /** What other sources say, where they disagree with the value shown. */
  readonly conflicts?: readonly Pick<Answer, "value" | "evidence">[];
}

export interface PlanResult {
  /** Distinct entities or values, at most the plan's limit: most paths first, the anchor itself last, ties by name. */
  readonly answers: readonly Answer[];
  readonly total: number;
  readonly cypher: string;
  readonly parameters: Readonly<Record<string, unknown>>;
  readonly standaloneCypher: string;
}

/** Where each step leads from one node: to the ids of entities, or to a property's values. */
export type Neighbours = ReadonlyMap<StepKey, readonly AnswerValue[]>;

/** All that answering needs of a graph. It works on any property graph. */
export interface GraphReader {
  /** Changes whenever a source is loaded or removed. One cheap lookup. */
  revision(): Promise<string>;
  /** Every named entity, streamed in batches. */
  entities(): AsyncIterable<readonly Entity[]>;
  /** The type of each property's values. */
  propertyTypes(): Promise<ReadonlyMap<string, "string" | "number" | "boolean" | "date">>;
  neighbours(entityIds: readonly string[]): Promise<ReadonlyMap<string, Neighbours>>;
  /** One round trip. */
  run(plan: Plan): Promise<PlanResult>;
}

/** Named blobs that all servers of one knowledge base share, such as what was taught. */
export interface SharedStore {
  /** Changes with each write. One cheap lookup. Undefined when there is no such blob. */
  version(name: string): Promise<string | undefined>;
  read(name: string): Promise<Uint8Array | undefined>;
  /** Replaces the blob by what `change` makes of it, again if another writer got in between. Undefined deletes it. */
  update(name: string, change: (current: Uint8Array | undefined) => Promise<Uint8Array | undefined>): Promise<void>;
  /** The blobs whose names are this one, a slash, and one more part. */
  readFolder(folder: string): Promise<Uint8Array[]>;
  /** Deletes the blob of this name, and all whose names start with it and a slash. */
  removeFolder(folder: string): Promise<void>;
}
