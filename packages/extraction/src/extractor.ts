import { type DeviceOptions, readManifest, shippedBundle } from "#models";
import { assembleFacts, type DocumentFacts, type FactRules } from "./assemble-facts.js";
import { type ExtractorManifest, extractorManifest } from "./extractor-manifest.js";
import { openPfn } from "./pfn/open-pfn.js";
import type { ReadSentences } from "./pfn/reading.js";
import type { Sentence } from "./split-sentences.js";

export interface Extractor {
  readonly manifest: ExtractorManifest;
  readonly read: ReadSentences;
}

export function readExtractorManifest(bundle = shippedBundle("extractor")): Promise<ExtractorManifest> {
  return readManifest(bundle, extractorManifest);
}

export async function openExtractor(bundle = shippedBundle("extractor"), options?: DeviceOptions): Promise<Extractor> {
  const manifest = await readExtractorManifest(bundle);
  return { manifest, read: await openPfn(bundle, manifest, options) };
}

/** Reads the documents' sentences together, so that short documents fill batches too. */
export async function extractFacts(
  documents: readonly (readonly Sentence[])[],
  { read, manifest }: { read: ReadSentences; manifest: FactRules },
): Promise<DocumentFacts[]> {
  const readings = await read(documents.flat().map(({ text }) => text));
  let next = 0;
  return documents.map((own) => assembleFacts(own, readings.slice(next, (next += own.length)), manifest));
}
