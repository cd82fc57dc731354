import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { AskgraphError } from "#facts";

const run = promisify(execFile);
const OLDEST_JAVA = 17;
const INSTALL_LINE =
  process.platform === "darwin" ? "brew install maven temurin@21" : "sudo apt-get install maven default-jre-headless";

export function javaCommand(): string {
  return process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin/java") : "java";
}

/** In the POSIX locale a JVM cannot open a path that is not ASCII. */
export function javaEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, LC_ALL: "C.UTF-8" };
}

export function missingTool(problem: string, cause?: unknown): AskgraphError {
  const needs = `The local Neo4j needs Java ${OLDEST_JAVA} or newer and Maven, but ${problem}.`;
  return new AskgraphError("unavailable", `${needs} Set NEO4J_URI, or install them: ${INSTALL_LINE}`, { cause });
}

export async function requireJava(): Promise<void> {
  const java = javaCommand();
  const { stderr } = await run(java, ["-version"], { env: javaEnvironment() }).catch((error: unknown) => {
    throw missingTool(`${java} cannot be run`, error);
  });
  const version = Number(/version "(?:1\.)?(\d+)/.exec(stderr)?.[1]);
  if (version < OLDEST_JAVA) throw missingTool(`${java} is version ${version}`);
}

export async function runJava(args: readonly string[], variables: NodeJS.ProcessEnv): Promise<void> {
  await run(javaCommand(), args, { env: { ...javaEnvironment(), ...variables } });
}
