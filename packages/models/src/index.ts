export * from "./bundle.js";
export * from "./network.js";
export * from "./tokenizer.js";
export * from "./vectors.js";
