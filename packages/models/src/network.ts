/** Runs a model on one sequence. Outputs are flattened. */
export type Network<Input extends string, Output extends string> = (
  inputs: Readonly<Record<Input, readonly number[]>>,
) => Promise<Record<Output, Float32Array>>;

/**
 * Sequences run one at a time, on one thread. Int8 operators take their scale from the whole batch, so a batch would
 * make a result depend on its neighbours, and a second thread gains little on a sentence and competes with Neo4j.
 */
export async function openNetwork<Input extends string, Output extends string>(
  path: string,
): Promise<Network<Input, Output>> {
  const { default: runtime } = await import("onnxruntime-node");
  const session = await runtime.InferenceSession.create(path, { intraOpNumThreads: 1, interOpNumThreads: 1 });
  return async (inputs) => {
    const feeds = session.inputNames.map((name) => {
      const values = inputs[name as Input];
      return [name, new runtime.Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length])] as const;
    });
    const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
    return Object.fromEntries(outputs.map(([name, { data }]) => [name, data])) as Record<Output, Float32Array>;
  };
}
