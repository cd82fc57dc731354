import { createRequire } from "node:module";
import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";

// Each action imports its own code, so that --help loads no driver and no model.

const manifest = createRequire(import.meta.url)("askgraph/package.json") as { version: string; description: string };

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

function nonBlank(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It cannot be blank.");
  return text;
}

const model = new Option("--model <dir>", "the parser bundle to use").env("ASKGRAPH_PARSER");
const encoding = new Option("--encoding <name>", "the encoding of the input, such as gbk (default: UTF-8)");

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
                    use this Neo4j instead of starting a local one`,
  );

program
  .command("serve")
  .description("serve the HTTP API")
  .option("--port <n>", "the port; 0 takes any (default: 2020, or a free one)", wholeNumber(0, 65_535))
  .option("--host <address>", "the address to listen on", nonBlank, "127.0.0.1")
  .option("--demo", "load facts about the world's countries, as a source that can be removed")
  .addOption(model)
  .action(async (_options, command) => (await import("./commands/serve.js")).serve(command.optsWithGlobals()));

program
  .command("import")
  .description("load tables, JSON records, triples or RDF; fails if any file or row does")
  .argument("<path...>", "files, or folders of them")
  .option("--source <name>", "load them as one source of this name (default: one a file, named by its path)", nonBlank)
  .option("--mapping <file>", "a JSON file that overrules what is worked out about the columns")
  .addOption(encoding)
  .action(async (paths, _options, command) =>
    (await import("./commands/import.js")).importPaths(paths, command.optsWithGlobals()),
  );

program
  .command("ask")
  .description("answer a question, or a file of them")
  .argument("[text...]", "the question")
  .option("--file <file>", "one question a line; - is standard input")
  .option("--limit <n>", "the most answers to list", wholeNumber(1))
  .addOption(encoding)
  .addOption(model)
  .action(async (words, _options, command) =>
    (await import("./commands/ask.js")).ask(words.join(" "), command.optsWithGlobals()),
  );

program
  .command("teach")
  .description("learn from templates, or from questions and their answers")
  .argument("[file]", "JSON templates, or lines of question<TAB>answer1|answer2; - is standard input")
  .option("--forget", "drop all that was taught")
  .addOption(encoding)
  .addOption(model)
  .action(async (file, _options, command) =>
    (await import("./commands/teach.js")).teach(file, command.optsWithGlobals()),
  );

program
  .command("eval")
  .description("score answers or a parser bundle, and list the misses")
  .argument("<file>", "lines of question<TAB>answer1|answer2, or a JSON array of [text, intent, tags]")
  .addOption(encoding)
  .addOption(model)
  .action(async (file, _options, command) =>
    (await import("./commands/eval.js")).evaluate(file, command.optsWithGlobals()),
  );

program
  .command("alias")
  .description("give an entity other names, each a source that can be removed")
  .argument("<name>", "the entity's name")
  .argument("<alias...>", "its other names")
  .action(async (name, aliases) => (await import("./commands/sources.js")).alias(name, aliases, program.opts()));

program
  .command("sources")
  .description("list the sources, or remove one")
  .action(async () => (await import("./commands/sources.js")).listSources(program.opts()))
  .command("remove")
  .description("remove a source, and the facts that no other source states")
  .argument("<name>", "its name as listed, or the path of its file")
  .action(async (name) => (await import("./commands/sources.js")).removeSource(name, program.opts()));

program
  .command("export")
  .description("print every fact as a JSON line, which import reads back")
  .action(async () => (await import("./commands/sources.js")).exportFacts());

program
  .command("status")
  .description("show what runs and where, and how to sign in to Neo4j Browser")
  .action(async () => (await import("./commands/status.js")).status(program.opts()));

program
  .command("stop")
  .description("stop this home's API servers and its local Neo4j")
  .action(async () => (await import("./commands/stop.js")).stop(program.opts()));

program
  .command("train")
  .description("train a model bundle; needs uv")
  .command("parser")
  .description("train or fine-tune the question parser")
  .requiredOption("--out <dir>", "the folder to write the bundle to")
  .option("--work <dir>", "the folder for checkpoints; a run resumes from it")
  .option("--data <dir>", "the folder of public question sets")
  .option("--rows <file>", "your own JSON array of [text, intent, tags]")
  .option("--from <dir>", "the bundle to fine-tune")
  .option("--encoder <name>", "a pretrained BERT, RoBERTa or ALBERT encoder")
  .addOption(new Option("--tagger <kind>", "the layer under the CRF").choices(["idcnn", "bilstm"] as const))
  .addOption(new Option("--head <kind>", "the predicate head").choices(["dense", "textcnn"] as const))
  .option("--steps <n>", "training steps", wholeNumber(1))
  .option("--threads <n>", "CPU threads", wholeNumber(1))
  .action(async (options) => (await import("./commands/train.js")).train(options, program.opts()));
