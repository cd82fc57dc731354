import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import getPort from "get-port";
import { AskgraphError } from "#facts";
import { ensureLocalRedis } from "#infra";
import { eventually } from "../../../test/support/eventually.js";
import { memoryBlobs } from "../test/memory-blobs.js";
import {
  type Broker,
  directBroker,
  type Execute,
  type Handler,
  JobFolder,
  Jobs,
  JobStore,
  openRedisBroker,
  runStep,
  type Step,
} from "./index.js";

const NEVER = new AbortController().signal;
const SUBMISSION = {
  kind: "squares",
  title: "three",
  parameters: {},
  inference: true,
  archives: { inputs: [{ name: "a", open: () => [Buffer.from("text")] }] },
};

const squares: Handler = {
  split: async () => 3,
  batch: ({ work }, index) => work.write(`square-${index}`, index ** 2),
  finish: async ({ work }) => ({
    result: await Promise.all([0, 1, 2].map((index) => work.read(`square-${index}`))),
    failures: [{ item: "b", cause: "bad" }],
  }),
};
const hang = async (signal: AbortSignal) => Promise.reject((await once(signal, "abort"), new Error("stopped")));

describe.each<[string, () => Promise<Broker>]>([
  ["through BullMQ", async () => openRedisBroker((await ensureLocalRedis(process.env.ASKGRAPH_HOME!))!, randomUUID())],
  ["with no Redis", async () => directBroker((work) => work())],
])("jobs %s", (_, openBroker) => {
  let blobs: ReturnType<typeof memoryBlobs>;
  let jobs: Jobs;
  let ran: Step[];
  let before: (step: Step, signal: AbortSignal) => unknown;
  let stopWorker: () => Promise<void>;

  const execute: Execute = async (job, step, signal) => {
    ran.push(step);
    await before(step, signal);
    return runStep(jobs.store, squares, job, step);
  };
  function startWorker() {
    const stopping = new AbortController();
    const working = jobs.broker.work({ store: jobs.store, execute, stop: stopping.signal }, () => undefined);
    stopWorker = () => (stopping.abort(), working);
  }
  async function run(settings = {}) {
    const { id } = await jobs.submit({ ...SUBMISSION, ...settings });
    startWorker();
    return jobs.wait(id, NEVER);
  }

  beforeEach(async () => {
    blobs = memoryBlobs();
    jobs = new Jobs(new JobStore(blobs), await openBroker());
    [ran, before, stopWorker] = [[], () => undefined, async () => undefined];
  });
  afterEach(async () => {
    await stopWorker();
    await jobs.broker.close();
  });

  test("a job is split, run and finished, and its inputs are then deleted", async () => {
    expect(await run()).toMatchObject({
      status: "done",
      progress: { done: 3, total: 3 },
      result: [0, 1, 4],
      failures: [{ item: "b" }],
    });
    expect(ran).toEqual(["split", 0, 1, 2, "finish"]);
    await eventually(async () => expect(blobs.names().filter((name) => name.includes("/work/"))).toEqual([]));
  });

  test("a step that fails is tried again", async () => {
    before = (step) => step === 1 && ran.filter((own) => own === 1).length < 2 && Promise.reject(new Error("hiccup"));
    expect(await run()).toMatchObject({ status: "done", result: [0, 1, 4] });
    expect(ran.filter((step) => step === 1)).toHaveLength(2);
  });

  test("bad input fails the job at once, and a retry goes on from the batches that are done", async () => {
    before = (step) => step === 2 && Promise.reject(new AskgraphError("bad_input", "no good"));
    const { id, ...failed } = await run();
    expect(failed).toMatchObject({ status: "failed", error: "no good", progress: { done: 2 } });
    before = () => undefined;
    await jobs.retry(id);
    expect(await jobs.wait(id, NEVER)).toMatchObject({ status: "done" });
    expect(ran).toEqual(["split", 0, 1, 2, 2, "finish"]);
    await expect(jobs.retry(id)).rejects.toThrow(/is done/);
  });

  test("a step that hangs is stopped at the deadline", async () => {
    before = (step, signal) => step === 0 && hang(signal);
    expect(await run({ deadlineSeconds: 1 })).toMatchObject({
      status: "failed",
      error: expect.stringContaining("deadline"),
    });
  });

  test("cancelling stops the running step, and the next job runs", async () => {
    before = async (step, signal) => {
      if (step !== 0) return;
      await jobs.cancel((await jobs.list())[0]!.id);
      before = () => undefined;
      await hang(signal);
    };
    expect(await run()).toMatchObject({ status: "cancelled", progress: { done: 0 } });
    expect(await jobs.wait((await jobs.submit(SUBMISSION)).id, NEVER)).toMatchObject({ status: "done" });
  });

  test("a step that has killed its worker four times fails the job", async () => {
    const { id } = await jobs.submit(SUBMISSION);
    await jobs.store.update(id, (job) => ({ ...job, starts: { split: 4 } }));
    startWorker();
    expect(await jobs.wait(id, NEVER)).toMatchObject({ status: "failed", error: expect.stringContaining("died") });
    expect(ran).toEqual([]);
  });

  test("a job goes on under another worker, even if the queue has lost it", async () => {
    before = (step, signal) => step === 1 && hang(signal);
    const { id } = await jobs.submit(SUBMISSION);
    startWorker();
    await eventually(async () => expect(ran).toContain(1));
    await stopWorker();
    await jobs.broker.close();
    [jobs, before] = [new Jobs(jobs.store, await openBroker()), () => undefined];
    startWorker();
    expect(await jobs.wait(id, NEVER)).toMatchObject({ status: "done", result: [0, 1, 4] });
  });

  test("whoever waits runs the job when there is no worker", async () => {
    const { id } = await jobs.submit(SUBMISSION);
    await jobs.broker.help(id, { store: jobs.store, execute, stop: NEVER });
    expect(await jobs.get(id)).toMatchObject({ status: "done" });
  });
});

test("a Redis that is down refuses the job, without showing its password", async () => {
  const blobs = memoryBlobs();
  const jobs = new Jobs(
    new JobStore(blobs),
    await openRedisBroker(`redis://:secret@127.0.0.1:${await getPort()}`, "test"),
  );
  const error = await jobs.submit(SUBMISSION).catch((caught) => caught);
  await jobs.broker.close();
  expect(error).toMatchObject({ code: "unavailable", message: expect.stringMatching(/^Redis at 127.*ECONNREFUSED/) });
  expect(error.message).not.toContain("secret");
  expect(blobs.names()).toEqual([]);
});

test("files of any size come back as they were stored", async () => {
  const folder = new JobFolder(memoryBlobs(), "job");
  const contents = [0, 5, 2 ** 22 - 5, 9_000_000, 0, 7].map((size) => randomBytes(size));
  await folder.pack(
    "inputs",
    contents.map((bytes, index) => ({ name: `../${index}`, open: () => [bytes] })),
  );
  const files = await folder.files("inputs");
  expect(files).toHaveLength(contents.length);
  for (const [index, file] of files.entries())
    expect((await buffer(folder.stream("inputs", file))).equals(contents[index]!)).toBe(true);
});
