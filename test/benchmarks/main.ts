import { Argument, program } from "@commander-js/extra-typings";
import { douban } from "./douban.js";
import { latency } from "./latency.js";
import { metaqa } from "./metaqa.js";
import { nlpcc } from "./nlpcc.js";
import { pathquestion } from "./pathquestion.js";

const BENCHMARKS = { douban, metaqa, pathquestion, nlpcc, latency };
const NAMES = Object.keys(BENCHMARKS) as (keyof typeof BENCHMARKS)[];

await program
  .name("npm run bench --")
  .argument("<data>", "the folder of public data sets")
  .addArgument(new Argument("[names...]", "the benchmarks to run").choices(NAMES).default(NAMES))
  .option("--dev", "score development questions instead of the test questions", false)
  .action(async (data, names, { dev }) => {
    const report = (figure: string, value: string): void => console.log(`${figure.padEnd(32)}${value}`);
    for (const name of names) await BENCHMARKS[name]({ data, dev, report });
  })
  .parseAsync();
