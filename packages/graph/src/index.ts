export type * from "./graph-reader.js";
export type * from "./graph.js";
export { openGraph } from "./open-graph.js";
