export type * from "./graph-reader.js";
export type * from "./graph.js";
