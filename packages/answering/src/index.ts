export type * from "./answer-service.js";
export type * from "./reply.js";
export * from "./parser/index.js";
export { type AnswerServiceOptions, openAnswerService } from "./open-answer-service.js";
