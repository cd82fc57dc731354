export * from "./askgraph-error.js";
export * from "./group-by.js";
export * from "./normalise-name.js";
export * from "./package-path.js";
export * from "./plan.js";
export * from "./schema-words.js";
export * from "./statement.js";
export * from "./span.js";
