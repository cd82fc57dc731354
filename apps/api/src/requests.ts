import { isUtf8 } from "node:buffer";
import express from "express";
import { z } from "zod";
import { HttpError } from "./problem.js";

const LONGEST_QUESTION = 2000;
const MOST_QUESTIONS = 1000;

/** Reads JSON under any content type, as `curl -d` labels it a form. The Origin check keeps web pages out. */
export const jsonBody = express.json({
  type: () => true,
  limit: "1mb",
  verify(_request, _response, bytes, encoding) {
    if (encoding === "utf-8" && !isUtf8(bytes)) throw new HttpError(400, "The body is not UTF-8.");
  },
});

const nonBlank = z.string().regex(/\S/, "must not be blank");
const question = nonBlank.refine(
  (text) => Array.from(text).length <= LONGEST_QUESTION,
  `must be at most ${LONGEST_QUESTION} characters`,
);
const limit = z.int().positive().optional();

export const queryRequest = z.object({ text: question.meta({ example: "What is the capital of Peru?" }), limit });
export const batchRequest = z.object({ texts: z.array(question).max(MOST_QUESTIONS), limit });
export const aliasRequest = z.object({ name: nonBlank, aliases: z.array(nonBlank).min(1).max(100) });

export const entityQuery = z.strictObject({ name: question });
export const completionQuery = z.strictObject({ text: z.string().max(2 * LONGEST_QUESTION) });

export const textParameters = z.strictObject({ filename: nonBlank.default("upload"), encoding: nonBlank.optional() });
export const importParameters = textParameters.extend({
  filename: nonBlank,
  source: nonBlank.optional(),
  mapping: nonBlank.optional(),
});

const amount = z.coerce.number().int().positive().optional();

export const overruleRequest = z.object({ imported: z.array(nonBlank).max(1000) });
export const extractQuery = textParameters.extend({ filename: nonBlank.default("upload.txt") });
export const retryQuery = z.strictObject({ deadline: amount });
export const ingestQuery = importParameters.omit({ mapping: true }).extend(retryQuery.shape);
export const importJobQuery = importParameters.extend(retryQuery.shape);
export const questionsJobQuery = textParameters.extend({ deadline: amount, limit: amount });
/** No encoder can be named here: it would have the server download and load whatever a caller chose. */
export const trainJobQuery = textParameters.extend({
  recipe: z.enum(["extractor", "parser"]),
  fromGraph: z.stringbool().optional(),
  deadline: amount,
  epochs: amount,
  steps: amount,
});
