import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { AskgraphError } from "#facts";
import type { Neo4jFiles } from "./folders.js";
import { runJava } from "./java.js";
import { writeState } from "./state-file.js";

export function readPassword(files: Neo4jFiles): string {
  if (!existsSync(files.password)) {
    const remedy = `Restore it, or delete ${files.root} to start with an empty graph.`;
    throw new AskgraphError("unavailable", `The password file ${files.password} is missing. ${remedy}`);
  }
  return readFileSync(files.password, "utf8").trim();
}

/** Neo4j takes an initial password only until its first start. */
export async function setInitialPassword(files: Neo4jFiles, classPath: string): Promise<void> {
  if (existsSync(files.databases)) return;
  writeState(files.password, `${randomBytes(24).toString("hex")}\n`);
  // With @file the password stays out of the process list.
  const args = ["-cp", classPath, "org.neo4j.cli.AdminTool", "dbms", "set-initial-password", `@${files.password}`];
  await runJava(args, { NEO4J_HOME: files.root, NEO4J_CONF: files.conf });
}
