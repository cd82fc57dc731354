// Runs in a worker thread. Inference holds its thread, and one batch a core is faster than one batch on all cores.
import runtime, { type InferenceSession } from "onnxruntime-node";

export type Device = "cpu" | "cuda";

/** The bytes are shared between threads, so a request costs no copy of them. */
export interface SharedModel {
  readonly id: string;
  readonly device: Device;
  readonly graph: Uint8Array;
  readonly externalData: readonly { readonly path: string; readonly data: Uint8Array }[];
}

export type Row = Readonly<Record<string, readonly number[]>>;

let loaded: { id: string; session: InferenceSession } | undefined;

async function sessionOf({ id, device, graph, externalData }: SharedModel): Promise<InferenceSession> {
  if (loaded?.id !== id) {
    const old = loaded;
    loaded = undefined;
    await old?.session.release();
    const options = { executionProviders: [device], intraOpNumThreads: 1, logSeverityLevel: 3, externalData } as const;
    // The runtime takes weights from shared memory, but not a graph.
    loaded = { id, session: await runtime.InferenceSession.create(new Uint8Array(graph), options) };
  }
  return loaded.session;
}

function padded(rows: readonly (readonly number[])[]): [BigInt64Array, number[]] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const values = new BigInt64Array(rows.length * width);
  for (const [index, row] of rows.entries()) values.set(row.map(BigInt), index * width);
  return [values, [rows.length, width]];
}

/** With no rows, it only loads the model. */
export default async function run({ model, rows }: { model: SharedModel; rows: readonly Row[] }): Promise<object> {
  const session = await sessionOf(model);
  if (rows.length === 0) return {};
  const feeds = session.inputNames.map(
    (name) => [name, new runtime.Tensor("int64", ...padded(rows.map((row) => row[name] ?? [])))] as const,
  );
  const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
  return Object.fromEntries(
    outputs.map(([name, { data }]) => [name, data instanceof BigInt64Array ? Float32Array.from(data, Number) : data]),
  );
}
