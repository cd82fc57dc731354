import { z } from "zod";

// What is stored with each kind of job. Its files are in the archives `inputs` and, for a model of the user's, `model`.

const encoding = z.string().optional();

/** The archive lists files in the order of the sources that they belong to. */
export const sourceList = z.array(z.object({ name: z.string(), files: z.number() }));
export type SourceList = z.infer<typeof sourceList>;

export const ingestParameters = z.object({ encoding });
export const importParameters = z.object({ encoding, mapping: z.string().optional() });
export const questionsParameters = z.object({ encoding, limit: z.number().optional() });
export const trainParameters = z.object({
  recipe: z.enum(["extractor", "parser"]),
  encoding,
  encoder: z.string().optional(),
  fromGraph: z.boolean().optional(),
  epochs: z.number().optional(),
  rate: z.number().optional(),
  steps: z.number().optional(),
  tagger: z.enum(["idcnn", "bilstm"]).optional(),
  head: z.enum(["dense", "textcnn"]).optional(),
});
