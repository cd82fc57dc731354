import { z } from "zod";

/** What an imported predicate leads to. A figure is text with digits, such as `35 km²`. */
export type Holds = "entity" | "text" | "figure" | "number" | "date" | "boolean";

export interface AlignedPredicate {
  readonly extracted: string;
  readonly imported: string;
  /** The imported predicate runs from the extracted one's object to its subject. */
  readonly inverse: boolean;
  readonly holds: Holds;
  readonly by: "name" | "meaning" | "overlap" | "user";
}

export interface AlignedType {
  readonly type: string;
  /** The imported types whose entities a name of this type can mean, and those it cannot. */
  readonly joins: readonly string[];
  readonly unlike: readonly string[];
  readonly by: "meaning" | "user";
}

/** How extracted facts are put in the terms of imported ones. */
export interface Alignment {
  readonly predicates: readonly AlignedPredicate[];
  readonly types: readonly AlignedType[];
}

export const NO_ALIGNMENT: Alignment = { predicates: [], types: [] };

/** From an extracted predicate to an imported one (`^` reverses it), or from a type to imported types. None keeps it apart. */
export const overrules = z.array(z.tuple([z.string(), z.array(z.string())]));
export type Overrules = z.infer<typeof overrules>;

/** The cosine of two names, the second read forwards and backwards. */
export type Likeness = (a: string, b: string) => Promise<readonly [forwards: number, backwards: number]>;
