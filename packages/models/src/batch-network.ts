import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import type { Piscina } from "piscina";
import { AskgraphError, packagePath } from "#facts";
import { bundleFiles } from "./bundle.js";
import type { Device, SharedModel } from "./network-thread.js";

export type { Device };

export interface DeviceOptions {
  readonly device?: Device | undefined;
  /** For the CPU: how many batches run at once. The default is one a core, up to eight. */
  readonly threads?: number | undefined;
}

/**
 * Runs a model on several sequences, each input padded with zeros to its longest row. Outputs are flattened.
 * Calls may overlap, and wait their turn for a thread.
 */
export type BatchNetwork<Input extends string, Output extends string> = (
  rows: readonly Readonly<Record<Input, readonly number[]>>[],
) => Promise<Record<Output, Float32Array>>;

/** Each thread holds a copy of the model. */
const MOST_THREADS = 8;
const NO_CUDA =
  "CUDA is not available. It needs an NVIDIA GPU, CUDA and cuDNN, and the runtime's CUDA provider (see docs/jobs.md). Or use --device cpu.";

/** By size. Threads start when they are needed, and an idle one does not keep the process alive. */
const pools = new Map<number, Piscina>();

async function poolOf(maxThreads: number): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const filename = packagePath("dist/packages/models/src/network-thread.js");
  const pool =
    pools.get(maxThreads) ?? new Piscina({ filename, minThreads: 1, maxThreads, idleTimeout: Infinity, execArgv: [] });
  pools.set(maxThreads, pool);
  return pool;
}

async function readShared(path: string): Promise<Uint8Array> {
  const bytes = await readFile(path);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** Opens a bundle's integer graph on the CPU, or its floating-point graph on a GPU. */
export async function openBatchNetwork<Input extends string, Output extends string>(
  bundle: string,
  { device = "cpu", threads = Math.min(availableParallelism(), MOST_THREADS) }: DeviceOptions = {},
): Promise<BatchNetwork<Input, Output>> {
  const files = bundleFiles(bundle);
  const path = device === "cuda" ? files.floatGraph : files.graph;
  const [pool, graph, data] = await Promise.all([
    poolOf(device === "cuda" ? 1 : threads),
    readShared(path),
    readShared(files.weights),
  ]);
  const model: SharedModel = {
    id: randomUUID(),
    device,
    graph,
    externalData: [{ path: basename(files.weights), data }],
  };
  await pool.run({ model, rows: [] }).catch((cause: Error) => {
    throw device === "cuda"
      ? new AskgraphError("unavailable", `${NO_CUDA} The runtime said: ${cause.message.trim()}`, { cause })
      : new AskgraphError("bad_input", `${path} cannot be loaded: ${cause.message.trim()}`, { cause });
  });
  return (rows) => pool.run({ model, rows }) as Promise<Record<Output, Float32Array>>;
}
