export type * from "./answer-service.js";
export type { Completion } from "./browsing/complete-name.js";
export type { EntityDescription } from "./browsing/describe-entities.js";
export type { TypeSchema } from "./browsing/graph-schema.js";
export type * from "./reply.js";
export * from "./parser/index.js";
export { type AnswerServiceOptions, openAnswerService } from "./open-answer-service.js";
