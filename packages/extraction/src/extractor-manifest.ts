import { z } from "zod";

/** The type of a mention that stands for a name given elsewhere: "she", "the company". */
export const REFERENCE = "PRON";

export const relationLabel = z.object({
  name: z.string(),
  /** Other names for the same meaning, by which it is matched to a graph's predicates. */
  otherNames: z.array(z.string()).default([]),
  /** The relation that a fact implies from its object to its subject. */
  inverse: z.string().optional(),
  /** The object is a piece of text, such as a code, and neither an entity nor a number. */
  textual: z.boolean().optional(),
});
export type RelationLabel = z.infer<typeof relationLabel>;

/** A type may have two labels, told apart by the pronoun that would refer to the name. */
const typeLabel = z.object({ name: z.string(), pronoun: z.enum(["he", "she"]).optional() });
export type TypeLabel = z.infer<typeof typeLabel>;

const probability = z.number().min(0).max(1);

export const extractorManifest = z.object({
  format: z.number(),
  model: z.literal("extractor"),
  /** A digest of the weights. Each extracted fact records it. */
  id: z.string(),
  encoder: z.string(),
  /** The encoder's Hugging Face configuration, to rebuild it for further training. */
  config: z.record(z.string(), z.unknown()),
  types: z.array(typeLabel).min(1),
  relations: z.array(relationLabel).min(1),
  /** The least confidence of a fact, for sentences in Chinese and for all others. Fitted on held-out text. */
  thresholds: z.object({ chinese: probability, other: probability }),
});
export type ExtractorManifest = z.infer<typeof extractorManifest>;
