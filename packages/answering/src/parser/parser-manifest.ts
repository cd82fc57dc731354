import { z } from "zod";

export const MAX_HOPS = 3;

/** What a question asks for. The first three follow one path from one entity. */
export const QUESTION_KINDS = [
  "lookup",
  "count",
  "check",
  "verify",
  "compare",
  "aggregate",
  "conditions",
  "describe",
  "other",
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export const parserManifest = z.object({
  format: z.number(),
  model: z.literal("parser"),
  /** A digest of the weights, by which whatever was fitted on top of them knows that it is stale. */
  id: z.string(),
  encoder: z.string(),
  /** The encoder's Hugging Face configuration, to rebuild it for further training. */
  config: z.record(z.string(), z.unknown()),
  tagger: z.enum(["idcnn", "bilstm"]),
  head: z.enum(["dense", "textcnn"]),
  kinds: z.array(z.enum(QUESTION_KINDS)),
  /** Divides the logits of a path. Fitted on schemas that the model was not trained on. */
  temperature: z.number().positive(),
});
export type ParserManifest = z.infer<typeof parserManifest>;
