import { extname } from "node:path";
import type { Format } from "./mapping.js";
import { GZIPPED } from "./text/read-text.js";

/** Whether delimited text is a table or triples, and JSON lines records or an export, is settled by their content. */
export const FORMATS: Readonly<Record<string, Format>> = {
  ".csv": "csv",
  ".tsv": "csv",
  ".tab": "csv",
  ".psv": "csv",
  ".txt": "csv",
  ".xlsx": "xlsx",
  ".json": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".ttl": "turtle",
  ".nt": "ntriples",
};

export function extensionOf(name: string): string {
  return extname(name.replace(GZIPPED, "")).toLowerCase();
}

export function formatOf(name: string): Format | undefined {
  return FORMATS[extensionOf(name)];
}
