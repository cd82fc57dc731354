import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { EvalReport } from "#answering";
import { packagePath } from "#facts";

export const COMMAND = packagePath("dist/apps/cli/src/main.js");

export interface Bench {
  /** The folder of public data sets. */
  readonly data: string;
  /** Score on development questions, which is the only way to compare changes. */
  readonly dev: boolean;
  readonly report: (figure: string, value: string) => void;
}

/** A new home with a Neo4j of its own, used through the command line alone. */
export class KnowledgeBase {
  readonly environment: NodeJS.ProcessEnv;

  private constructor(readonly home: string) {
    this.environment = {
      ...process.env,
      ASKGRAPH_HOME: home,
      NEO4J_URI: undefined,
      REDIS_URL: undefined,
      ASKGRAPH_API_KEY: undefined,
    };
  }

  static async use(work: (base: KnowledgeBase) => Promise<void>): Promise<void> {
    const base = new KnowledgeBase(await mkdtemp(join(tmpdir(), "askgraph-bench-")));
    try {
      await base.run("sources");
      await work(base);
    } finally {
      await base.run("stop");
      await rm(base.home, { recursive: true });
    }
  }

  /** Runs a command, and gives its standard output and its seconds. */
  async run(...words: string[]): Promise<{ output: string; seconds: string }> {
    const start = performance.now();
    const options = { env: this.environment, maxBuffer: Infinity };
    const { stdout } = await promisify(execFile)(process.execPath, [COMMAND, ...words, "--json"], options);
    return { output: stdout, seconds: ((performance.now() - start) / 1000).toFixed(1) };
  }

  async file(name: string, lines: readonly string[]): Promise<string> {
    await writeFile(join(this.home, name), lines.join("\n"));
    return join(this.home, name);
  }

  async evaluate(lines: readonly string[]): Promise<string> {
    const { output } = await this.run("eval", await this.file("questions.txt", lines));
    const { questions, hitsAt1, exact, declined } = JSON.parse(output) as EvalReport;
    return `hits@1 ${percent(hitsAt1)}, exact ${percent(exact)}, declined ${percent(declined)}, of ${questions}`;
  }
}

export function percent(share: number): string {
  return (share * 100).toFixed(1);
}
