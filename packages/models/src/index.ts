export * from "./batch-network.js";
export * from "./batching.js";
export * from "./bundle.js";
export * from "./network.js";
export * from "./tokenizer.js";
export * from "./vectors.js";
