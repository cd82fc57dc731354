export type * from "./graph-reader.js";
