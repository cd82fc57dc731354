import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PIN_FILE, sha256 } from "./neo4j-jars.js";
import { runMaven } from "./run-maven.js";

const work = await mkdtemp(join(tmpdir(), "askgraph-pin-"));
const lib = await runMaven(work, console.error);
const names = (await readdir(lib)).sort();
const lines = await Promise.all(names.map(async (name) => `${sha256(await readFile(join(lib, name)))}  ${name}\n`));
await writeFile(PIN_FILE, lines.join(""));
await rm(work, { recursive: true });
