/** A relationship type or a property key, spelt as in the graph. */
export interface Step {
  readonly kind: "relationship" | "property";
  readonly name: string;
  /** Against the arrow. Never set on a property. */
  readonly inverse: boolean;
  /** It holds both ways, as marriage does, so it is followed whichever way it was stored. */
  readonly mutual?: boolean;
}

/** A string that identifies a step: `>DIRECTED_BY`, `^DIRECTED_BY`, `.year`. */
export type StepKey = string;

export function stepKey({ kind, name, inverse }: Step): StepKey {
  if (kind === "property") return `.${name}`;
  return inverse ? `^${name}` : `>${name}`;
}

export interface Entity {
  /** Neo4j's element id. It may be reused once the node is deleted, so the name is checked with it. */
  readonly id: string;
  readonly name: string;
  /** The id that the entity's source gave it. */
  readonly sourceId?: string;
  readonly aliases: readonly string[];
  /** The labels that users know, without any that serve bookkeeping. */
  readonly labels: readonly string[];
  /** Every step that leads somewhere from this entity. */
  readonly steps: readonly StepKey[];
}

/** What to ask of the graph. It cannot express a write. */
export interface Plan {
  readonly anchor: Pick<Entity, "id" | "name" | "labels">;
  /**
   * From the anchor to the answer; only the last may be a property. A hop that undoes the one before it
   * never returns to the node that it came from: "films that share a director with X" leaves X out.
   */
  readonly hops: readonly Step[];
  /** Keeps only the answers that have this label. */
  readonly answerLabel?: string;
  readonly limit: number;
}

/** An entity's name, a string, a number, a boolean or an ISO date. */
export type AnswerValue = string | number | boolean;
