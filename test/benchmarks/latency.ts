import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import neo4j from "neo4j-driver";
import { parserInput, type ParserInputName, type Reply } from "#answering";
import { ensureLocalNeo4j } from "#infra";
import { bundleFiles, createTokenizer, openNetwork, shippedBundle } from "#models";
import { dataFile } from "#training";
import { type Bench, COMMAND, KnowledgeBase } from "./knowledge-base.js";
import { METAQA_FACTS, readMetaQa } from "./metaqa.js";

const WARM_UP = 3000;
const TIMED = 3000;
const BLOCK = 250;
const BARE_LOOKUP = "MATCH (subject)-[]-(answer) WHERE elementId(subject) = $id RETURN answer.name LIMIT 1";

async function timeEach<T>(items: readonly T[], work: (item: T) => Promise<unknown>): Promise<number[]> {
  const times = [];
  for (const item of items) {
    const start = performance.now();
    await work(item);
    times.push(performance.now() - start);
  }
  return times;
}

function quantile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor(share * times.length)] ?? NaN;
}

function post(url: string, text: string, agent: Agent): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const options = { method: "POST", agent, headers: { "content-type": "application/json" } };
    request(`${url}/query`, options, (response) => resolve(json(response) as Promise<Reply>))
      .on("error", reject)
      .end(JSON.stringify({ text }));
  });
}

/** Distinct one-hop questions over HTTP, in turn with the floor: the ONNX call alone, and the barest Bolt lookup. */
export async function latency({ data, dev, report }: Bench): Promise<void> {
  const lines = await readMetaQa(data, 1, dev ? "dev" : "test");
  const questions = [...new Set(lines.map((line) => line.slice(0, line.indexOf("\t"))))];
  const files = bundleFiles(process.env.ASKGRAPH_PARSER ?? shippedBundle("parser"));
  const network = await openNetwork<ParserInputName, string>(files.graph);
  const tokenizer = createTokenizer(await readFile(files.tokenizer, "utf8"));

  await KnowledgeBase.use(async (base) => {
    await base.run("import", dataFile(data, METAQA_FACTS));
    const { uri, username, password } = await ensureLocalNeo4j(base.home);
    const driver = neo4j.driver(uri, neo4j.auth.basic(username, password));
    const session = driver.session({ database: "neo4j", defaultAccessMode: "READ" });
    const agent = new Agent({ keepAlive: true });
    const server = spawn(process.execPath, [COMMAND, "serve", "--json"], { env: base.environment });
    try {
      const [line] = (await once(createInterface({ input: server.stdout }), "line")) as [string];
      const { url } = JSON.parse(line) as { url: string };
      const times = { http: [] as number[], encoder: [] as number[], bolt: [] as number[] };
      for (let start = 0; start < WARM_UP + TIMED; start += BLOCK) {
        const block = questions.slice(start, start + BLOCK);
        const ids: string[] = [];
        const http = await timeEach(block, async (text) => ids.push((await post(url, text, agent)).entity?.id ?? ""));
        const inputs = await Promise.all(block.map((text) => parserInput(text, tokenizer)));
        const encoder = await timeEach(inputs, ({ tensors }) => network(tensors));
        const bolt = await timeEach(ids.filter(Boolean), async (id) => session.run(BARE_LOOKUP, { id }));
        if (start < WARM_UP) continue;
        times.http.push(...http);
        times.encoder.push(...encoder);
        times.bolt.push(...bolt);
      }
      const [http, encoder, bolt] = [
        quantile(times.http, 0.5),
        quantile(times.encoder, 0.5),
        quantile(times.bolt, 0.5),
      ];
      report(
        "One hop over HTTP",
        `median ${http.toFixed(2)} ms, 99th percentile ${quantile(times.http, 0.99).toFixed(2)} ms`,
      );
      report("The floor", `encoder ${encoder.toFixed(2)} ms + Bolt ${bolt.toFixed(2)} ms`);
      report("Median against the floor", `${(http / (encoder + bolt)).toFixed(2)} times`);
    } finally {
      agent.destroy();
      server.kill();
      await driver.close();
    }
  });
}
