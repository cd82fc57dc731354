import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { AskgraphError } from "#facts";
import { jarListFolder } from "./folders.js";
import { javaEnvironment, missingTool } from "./java.js";

/**
 * Has Maven copy Neo4j's jars to `<work>/lib`, through the user's own mirrors and proxies.
 * Its repository is kept in `work` too, where a damaged file can be thrown away without touching the user's.
 */
export async function runMaven(work: string, onProgress?: (message: string) => void): Promise<string> {
  const lib = join(work, "lib");
  const args = [
    "--batch-mode",
    "--strict-checksums",
    "--update-snapshots",
    `--file=${join(jarListFolder, "pom.xml")}`,
    `-Dmaven.repo.local=${join(work, "repository")}`,
    `-DoutputDirectory=${lib}`,
    "dependency:copy-dependencies",
  ];
  const maven = spawn("mvn", args, { cwd: work, env: javaEnvironment(), stdio: ["ignore", "pipe", "ignore"] });
  let downloads = 0;
  let failure: string | undefined;
  createInterface(maven.stdout).on("line", (line) => {
    failure ??= /^\[ERROR\] (.+)/.exec(line)?.[1];
    if (line.includes("Downloaded from") && ++downloads % 100 === 0) onProgress?.(`Downloaded ${downloads} files`);
  });
  await once(maven, "close").catch((error: unknown) => {
    throw missingTool("mvn cannot be run", error);
  });
  if (maven.exitCode !== 0) {
    const cause = failure ?? `it ended with ${maven.exitCode ?? maven.signalCode}`;
    throw new AskgraphError("unavailable", `Maven could not fetch Neo4j; run the command again to resume: ${cause}`);
  }
  return lib;
}
