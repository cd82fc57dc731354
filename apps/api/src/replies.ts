import { z } from "zod";
import type { Reply } from "#answering";
import type { SourceSummary } from "#graph";
import type { JobSummary } from "#jobs";

// For the OpenAPI document. The compiler holds each to the type that it describes.

const value = z.union([z.string(), z.number(), z.boolean()]);

const evidence = z
  .object({
    source: z.string(),
    row: z.int().optional(),
    sheet: z.string().optional(),
    document: z.string().optional(),
    page: z.int().optional(),
    sentence: z.string().optional(),
    confidence: z.number().optional(),
    model: z.string().optional(),
  })
  .meta({ id: "Evidence" });

const supported = z.object({ value, evidence: z.array(evidence) });

const reading = z.object({
  predicate: z.string(),
  subject: z.array(z.record(z.string(), z.string())),
  entity: z.object({ id: z.string(), name: z.string(), labels: z.array(z.string()) }).nullable(),
  response: z.string(),
  answers: z.array(supported.extend({ conflicts: z.array(supported).optional() })),
  total: z.int(),
  confidence: z.number(),
  cypher: z.string().nullable(),
  parameters: z.record(z.string(), z.unknown()),
  standaloneCypher: z.string().nullable(),
});

export const queryReply = reading
  .extend({
    text: z.string(),
    status: z.enum(["answered", "ambiguous", "unknown_entity", "no_fact", "unsupported"]),
    reason: z.string().optional(),
    alternatives: z.array(reading),
  })
  .meta({ id: "Reply" }) satisfies z.ZodType<Reply>;

export const sourceReply = z
  .looseObject({ name: z.string(), entities: z.int(), facts: z.int(), loadedAt: z.string() })
  .meta({ id: "Source" }) satisfies z.ZodType<SourceSummary>;

export const jobReply = z
  .looseObject({
    id: z.string(),
    kind: z.string(),
    title: z.string(),
    status: z.enum(["queued", "running", "done", "failed", "cancelled"]),
    progress: z.object({ done: z.int(), total: z.int().nullable() }),
    activity: z.string().optional(),
    error: z.string().optional(),
    failureCount: z.int(),
    submittedAt: z.string(),
    deadlineSeconds: z.int(),
  })
  .meta({ id: "Job" }) satisfies z.ZodType<JobSummary>;

export const problemReply = z
  .object({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() })
  .meta({ id: "Problem" });
