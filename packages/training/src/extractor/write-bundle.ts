import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { type ExtractorManifest, openExtractor } from "#extraction";
import { BUNDLE_FORMAT, bundleFiles } from "#models";
import type { PythonProcess } from "../python-process.js";
import type { Course } from "./course.js";
import type { StartingPoint } from "./starting-point.js";

export function describeScores(scores: Record<string, number>): string[] {
  return Object.entries(scores).map(([name, share]) => `${name} ${(share * 100).toFixed(1)}`);
}

function card(
  { encoder, relations }: ExtractorManifest,
  credits: readonly string[],
  scores: Record<string, number>,
): string {
  return [
    "# Extractor",
    "",
    `[${encoder}](https://huggingface.co/${encoder}), whose licence applies, under a Partition Filter Network for ${relations.length} relations, in int8.`,
    "",
    "## Trained on",
    "",
    ...credits.map((line) => `- ${line}`),
    "",
    "## Development scores",
    "",
    "On the held-out text that the thresholds were chosen on.",
    "",
    ...describeScores(scores).map((line) => `- ${line}`),
    "",
  ].join("\n");
}

/** Exports the model, then loads it as users will, to calibrate and score what they get. */
export async function writeBundle(
  folder: string,
  { trainer, start, course }: { trainer: PythonProcess; start: StartingPoint; course: Course },
): Promise<Record<string, number>> {
  const files = bundleFiles(folder);
  await mkdir(folder, { recursive: true });
  await trainer.call("export", { files });
  await writeFile(files.tokenizer, start.tokenizer);
  const manifest: ExtractorManifest = {
    format: BUNDLE_FORMAT,
    model: "extractor",
    id: createHash("sha256")
      .update(await readFile(files.weights))
      .digest("hex")
      .slice(0, 16),
    encoder: start.encoder,
    config: start.config,
    thresholds: { chinese: 0.5, other: 0.5 },
    types: course.types,
    relations: course.relations,
  };
  await writeFile(files.manifest, JSON.stringify(manifest));
  const { thresholds, scores } = await course.calibrate(await openExtractor(folder));
  await writeFile(files.manifest, `${JSON.stringify({ ...manifest, thresholds }, null, 2)}\n`);
  await writeFile(files.card, card(manifest, course.credits, scores));
  return scores;
}
