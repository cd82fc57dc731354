import type { Place } from "#facts";
import type { Scalar } from "../values/read-literal.js";

/** One value of a record. A JSON list gives several fields with one heading. */
export interface Field {
  /** The keys of nested objects are joined by dots. */
  readonly heading: string;
  readonly value: Scalar;
  /** The file itself holds the value in a list, so it is never split further. */
  readonly listed?: boolean;
  /** The value is the name of a nested object. */
  readonly nested?: { readonly id?: string };
  /** The nested object that the field describes, when that is not the record. */
  readonly owner?: Field;
}

/** A row of a table or an object of a JSON file. */
export interface DataRecord {
  readonly line: number;
  readonly place: Place;
  readonly fields: readonly Field[];
}
