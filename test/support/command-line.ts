import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../dist/apps/cli/src/main.js", import.meta.url));

export interface Surroundings {
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
}

/** The built command, in the tests' own home unless `env` names another. */
export function spawnAskgraph(args: string[], { env, cwd }: Surroundings = {}): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [MAIN, ...args], { cwd, env: { ...process.env, ...env } });
}

export async function askgraph(args: string[], { input, ...surroundings }: Surroundings & { input?: string } = {}) {
  const child = spawnAskgraph(args, surroundings);
  child.stdin.end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: child.exitCode, stdout, stderr };
}

export function jsonLines(output: string) {
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** The result lines of a command that must succeed. */
export async function askgraphJson(args: string[], surroundings?: Surroundings & { input?: string }) {
  const { code, stdout, stderr } = await askgraph([...args, "--json"], surroundings);
  if (code !== 0) throw new Error(`askgraph ${args.join(" ")} ended with ${code}: ${stderr}`);
  return jsonLines(stdout);
}

export async function startServer(args: string[] = [], surroundings?: Surroundings) {
  const child = spawnAskgraph(["serve", "--port", "0", "--json", ...args], surroundings);
  const stderr = text(child.stderr);
  const exited = once(child, "close").then(() => child.exitCode);
  for await (const line of createInterface(child.stdout)) {
    const { url, questions } = JSON.parse(line) as { url: string; questions: string[] };
    const stop = () => (child.kill(), exited);
    return { url, questions, exited, stderr, stop };
  }
  throw new Error(`The server did not start: ${await stderr}`);
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
