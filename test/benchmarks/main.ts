import { Argument, program } from "@commander-js/extra-typings";
import { duie, redocred } from "./default-extractor.js";
import { douban } from "./douban.js";
import { ingestion, speed } from "./extraction-speed.js";
import { latency } from "./latency.js";
import { metaqa } from "./metaqa.js";
import { nlpcc } from "./nlpcc.js";
import { pathquestion } from "./pathquestion.js";
import { REPRODUCTIONS } from "./reproductions.js";
import { robustness } from "./robustness.js";

const UNTRAINED = { douban, metaqa, pathquestion, nlpcc, latency, redocred, duie, robustness, speed, ingestion };
const BENCHMARKS = { ...UNTRAINED, ...REPRODUCTIONS };
const namesOf = (some: object) => Object.keys(some) as (keyof typeof BENCHMARKS)[];

await program
  .name("npm run bench --")
  .argument("<data>", "the folder of public data sets")
  .addArgument(
    new Argument("[names...]", "the benchmarks to run")
      .choices(namesOf(BENCHMARKS))
      .default(namesOf(UNTRAINED), "all that train no model"),
  )
  .option("--dev", "score development data instead of the test data", false)
  .action(async (data, names, { dev }) => {
    const report = (figure: string, value: string): void => console.log(`${figure.padEnd(32)}${value}`);
    for (const name of names) await BENCHMARKS[name]({ data, dev, report });
  })
  .parseAsync();
