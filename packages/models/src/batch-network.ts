import { availableParallelism } from "node:os";
import { AskgraphError } from "#facts";
import { bundleFiles } from "./bundle.js";

export type Device = "cpu" | "cuda";

export interface DeviceOptions {
  readonly device?: Device | undefined;
  /** For the CPU. The default is every core, up to the few that one sentence batch can keep busy. */
  readonly threads?: number | undefined;
}

/** Runs a model on several sequences, each input padded with zeros to its longest row. Outputs are flattened. */
export type BatchNetwork<Input extends string, Output extends string> = (
  rows: readonly Readonly<Record<Input, readonly number[]>>[],
) => Promise<Record<Output, Float32Array>>;

const MOST_USEFUL_THREADS = 8;

function padded(rows: readonly (readonly number[])[]): [BigInt64Array, number[]] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const values = new BigInt64Array(rows.length * width);
  // The values are small and never negative, so only the low half of each is written.
  const halves = new Int32Array(values.buffer);
  for (const [index, row] of rows.entries()) row.forEach((value, at) => (halves[2 * (index * width + at)] = value));
  return [values, [rows.length, width]];
}

/** Opens a bundle's integer graph on the CPU, or its floating-point graph on a GPU. */
export async function openBatchNetwork<Input extends string, Output extends string>(
  bundle: string,
  { device = "cpu", threads = Math.min(availableParallelism(), MOST_USEFUL_THREADS) }: DeviceOptions = {},
): Promise<BatchNetwork<Input, Output>> {
  const { default: runtime } = await import("onnxruntime-node");
  const files = bundleFiles(bundle);
  const session = await runtime.InferenceSession.create(device === "cuda" ? files.floatGraph : files.graph, {
    executionProviders: [device],
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    // Between batches the cores are wanted by the tokenizer and by Neo4j.
    extra: { session: { force_spinning_stop: "1" } },
  }).catch((cause: Error) => {
    throw device === "cuda"
      ? new AskgraphError("unavailable", `${NO_CUDA} The runtime said: ${cause.message.trim()}`, { cause })
      : new AskgraphError("bad_input", `${files.graph} cannot be loaded: ${cause.message.trim()}`, { cause });
  });
  return async (rows) => {
    const feeds = session.inputNames.map(
      (name) => [name, new runtime.Tensor("int64", ...padded(rows.map((row) => row[name as Input])))] as const,
    );
    const outputs = Object.entries(await session.run(Object.fromEntries(feeds))).map(([name, { data }]) => [
      name,
      data instanceof BigInt64Array ? Float32Array.from(data, Number) : data,
    ]);
    return Object.fromEntries(outputs) as Record<Output, Float32Array>;
  };
}

const NO_CUDA =
  "CUDA is not available. It needs an NVIDIA GPU, CUDA and cuDNN, and the runtime's CUDA provider (see docs/jobs.md). Or use --device cpu.";
