export { spansToTags } from "./mention-tags.js";
export * from "./parser.js";
export * from "./parser-input.js";
export * from "./parser-manifest.js";
export * from "./predicate-name.js";
export * from "./step-logit.js";
export * from "./word-overlap.js";
