import { batchByLength, runHalving } from "./batching.js";

test("a padded batch keeps within the budget, unless it is one item", () => {
  expect(batchByLength([3, 50, 10, 4, 9, 2], (length) => length, 20)).toEqual([[50], [10, 9], [4, 3, 2]]);
});

test("a batch that runs out of memory is halved, and keeps its order", async () => {
  const sizes: number[] = [];
  const results = await runHalving([1, 2, 3, 4, 5], async (batch) => {
    sizes.push(batch.length);
    if (batch.length > 2) throw new Error("Failed to allocate memory for requested buffer of size 1073741824");
    return batch.map((item) => item * 10);
  });
  expect({ results, sizes }).toEqual({ results: [10, 20, 30, 40, 50], sizes: [5, 3, 2, 1, 2] });
});

test.each([
  ["CUDA failure 2: out of memory", 2],
  ["invalid input", 1],
])("%s is thrown after %d tries", async (message, expected) => {
  let tries = 0;
  await expect(runHalving([1, 2], () => (tries++, Promise.reject(new Error(message))))).rejects.toThrow(message);
  expect(tries).toBe(expected);
});
