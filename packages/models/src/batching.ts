/** Splits items into batches of like length. A batch, padded to its longest, holds at most `budget` tokens or one item. */
export function batchByLength<T>(items: readonly T[], lengthOf: (item: T) => number, budget: number): T[][] {
  const batches: T[][] = [];
  let room = 0;
  for (const item of items.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    if (room === 0) {
      room = Math.max(1, Math.floor(budget / lengthOf(item)));
      batches.push([]);
    }
    batches.at(-1)?.push(item);
    room--;
  }
  return batches;
}

const OUT_OF_MEMORY = /out of memory|failed to allocate|alloc_failed|bad_alloc/i;

/** Runs a batch, in halves if it runs out of memory. */
export async function runHalving<T, Result>(
  batch: readonly T[],
  run: (batch: readonly T[]) => Promise<Result[]>,
): Promise<Result[]> {
  try {
    return await run(batch);
  } catch (error) {
    if (batch.length === 1 || !OUT_OF_MEMORY.test(String(error))) throw error;
    const half = Math.ceil(batch.length / 2);
    return [...(await runHalving(batch.slice(0, half), run)), ...(await runHalving(batch.slice(half), run))];
  }
}
