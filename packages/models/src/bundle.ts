import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { AskgraphError, packagePath } from "#facts";

export const BUNDLE_FORMAT = 1;

export type BundleFiles = Record<"manifest" | "graph" | "floatGraph" | "weights" | "tokenizer" | "card", string>;

/** The files of a bundle, which is a folder. Only an extractor has a second graph, and weights that the two share. */
export function bundleFiles(folder: string): BundleFiles {
  return {
    manifest: join(folder, "manifest.json"),
    graph: join(folder, "model.onnx"),
    floatGraph: join(folder, "model.float.onnx"),
    weights: join(folder, "weights.bin"),
    tokenizer: join(folder, "tokenizer.json"),
    card: join(folder, "README.md"),
  };
}

export function shippedBundle(name: "parser" | "extractor"): string {
  return packagePath("packages/models/bundles", name);
}

export async function readManifest<Manifest>(folder: string, schema: z.ZodType<Manifest>): Promise<Manifest> {
  const path = bundleFiles(folder).manifest;
  let json: unknown;
  try {
    json = JSON.parse(await readFile(path, "utf8"));
  } catch (cause) {
    throw new AskgraphError("bad_input", `${folder} is not a model bundle: cannot read ${path}`, { cause });
  }
  const { format } = z.object({ format: z.number() }).safeParse(json).data ?? {};
  if (format !== undefined && format > BUNDLE_FORMAT) {
    throw new AskgraphError(
      "bad_input",
      `${folder} was made by a newer askgraph (format ${format}). Upgrade to use it.`,
    );
  }
  const result = schema.safeParse(json);
  if (!result.success) throw new AskgraphError("bad_input", `${path} is not valid: ${z.prettifyError(result.error)}`);
  return result.data;
}
