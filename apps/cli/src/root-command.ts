import { createRequire } from "node:module";
import { Command } from "@commander-js/extra-typings";

const manifest = createRequire(import.meta.url)("askgraph/package.json") as { version: string; description: string };

export const program = new Command("askgraph")
  .description(manifest.description)
  .version(manifest.version)
  .option("--json", "print JSON Lines on standard output, and all else on standard error")
  .configureHelp({ showGlobalOptions: true })
  .addHelpText(
    "after",
    `
Environment:
  ASKGRAPH_HOME     the folder of one knowledge base
  ASKGRAPH_API_KEY  the API's bearer key; required to listen beyond loopback
  NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD, NEO4J_DATABASE
                    use this Neo4j instead of starting a local one
  REDIS_URL         use this Redis for jobs`,
  );
