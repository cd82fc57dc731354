/** How a source refers to an entity. */
export interface Mention {
  readonly name: string;
  /** The label, such as `Movie`. Absent where the source has no types, as in bare triples. */
  readonly type?: string;
  /** True when `type` is a guess from a column's heading rather than the type of the source's own records. */
  readonly guessedType?: boolean;
  /** The source's own id. It is unique within `type`, unless it is an IRI, which is unique everywhere. */
  readonly id?: string;
  /** Present when a model found the name in prose. It joins an imported namesake of any type but these. */
  readonly unlike?: readonly string[];
}

/** The labels of the default extractor's types. */
export const PROSE_LABELS: ReadonlyMap<string, string> = new Map([
  ["PER", "Person"],
  ["ORG", "Organization"],
  ["LOC", "Place"],
  ["MISC", "Thing"],
]);

/** A date is ISO 8601: `2004-12-23`, or with a time and perhaps an offset. A bare year is a number. */
export type Literal =
  | { readonly type: "string"; readonly value: string }
  | { readonly type: "number"; readonly value: number }
  | { readonly type: "boolean"; readonly value: boolean }
  | { readonly type: "date"; readonly value: string };

/** Where in its source a statement was made. */
export interface Place {
  /** From 1: the line of a text file, the row of a sheet, or the position of a record in a JSON array. */
  readonly row?: number;
  readonly sheet?: string;
  /** The id of a document in a corpus. */
  readonly document?: string;
  readonly page?: number;
  readonly sentence?: string;
  /** Of an extracted statement. An imported one has neither. */
  readonly confidence?: number;
  readonly model?: string;
}

export interface Evidence extends Place {
  readonly source: string;
}

interface About {
  readonly subject: Mention;
  readonly place: Place;
  /** The source that first made the statement, when it is read back from an export. */
  readonly origin?: string;
  /** Any JSON that the statement was derived from. It is kept with the source, to derive the statement anew. */
  readonly draft?: unknown;
}

/** One thing that a source says. Predicates are spelt as the source spells them. */
export type Statement =
  /** The subject is one of the source's own records. Its name here outranks the name in any other mention of its id. */
  | (About & { readonly kind: "entity" })
  | (About & { readonly kind: "alias"; readonly alias: string })
  | (About & { readonly kind: "link"; readonly predicate: string; readonly object: Mention })
  | (About & { readonly kind: "value"; readonly predicate: string; readonly object: Literal });
