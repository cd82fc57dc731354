import { Option } from "@commander-js/extra-typings";
import { addDocumentCommands } from "./document-commands.js";
import { addJobCommands } from "./job-commands.js";
import { deadline, detach, encoding, nonBlank, parserModel, source, wholeNumber } from "./option-types.js";
import { program } from "./root-command.js";
import { addTrainCommands } from "./train-commands.js";

// Each action imports its own code, so that --help loads no driver and no model.

program
  .command("serve")
  .description("serve the console and the HTTP API, and run a worker")
  .option("--port <n>", "the port; 0 takes any (default: 2020, or a free one)", wholeNumber(0, 65_535))
  .option("--host <address>", "the address to listen on", nonBlank, "127.0.0.1")
  .option("--demo", "load facts about the world's countries, as a source that can be removed")
  .addOption(parserModel)
  .addOption(new Option("--extractor <dir>", "the extractor bundle to use").env("ASKGRAPH_EXTRACTOR"))
  .action(async (_options, command) => (await import("./commands/serve.js")).serve(command.optsWithGlobals()));

program
  .command("import")
  .description("load tables, JSON records, triples or RDF; fails if any file or row does")
  .argument("<path...>", "files, or folders of them")
  .addOption(source)
  .option("--mapping <file>", "a JSON file that overrules what is worked out about the columns")
  .addOption(encoding)
  .addOption(detach)
  .addOption(deadline)
  .action(async (paths, _options, command) =>
    (await import("./commands/import.js")).importPaths(paths, command.optsWithGlobals()),
  );

addDocumentCommands();

program
  .command("ask")
  .description("answer a question, or a file of them")
  .argument("[text...]", "the question")
  .option("--file <file>", "one question a line; - is standard input")
  .option("--limit <n>", "the most answers to list", wholeNumber(1))
  .addOption(encoding)
  .addOption(parserModel)
  .addOption(detach)
  .addOption(deadline)
  .action(async (words, _options, command) =>
    (await import("./commands/ask.js")).ask(words.join(" "), command.optsWithGlobals()),
  );

program
  .command("teach")
  .description("learn from templates, or from questions and their answers")
  .argument("[file]", "JSON templates, or lines of question<TAB>answer1|answer2; - is standard input")
  .option("--forget", "drop all that was taught")
  .addOption(encoding)
  .addOption(parserModel)
  .action(async (file, _options, command) =>
    (await import("./commands/teach.js")).teach(file, command.optsWithGlobals()),
  );

program
  .command("eval")
  .description("score answers, a parser or an extractor, and list the misses")
  .argument(
    "<file>",
    "lines of question<TAB>answer1|answer2, a JSON array of [text, intent, tags], or {text, triple_list} or SpERT records",
  )
  .addOption(encoding)
  .option("--model <dir>", "the bundle to use (default: ASKGRAPH_PARSER or ASKGRAPH_EXTRACTOR, else the shipped one)")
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
  .command("mcp")
  .description("offer read-only tools to an MCP client, on standard input and output")
  .addOption(parserModel)
  .action(async (options) => (await import("./commands/mcp.js")).mcp(options));

addJobCommands();

program
  .command("status")
  .description("show what runs and where, and how to sign in to Neo4j Browser")
  .action(async () => (await import("./commands/status.js")).status(program.opts()));

program
  .command("stop")
  .description("stop this home's API servers and workers, and its local Neo4j and Redis")
  .action(async () => (await import("./commands/stop.js")).stop(program.opts()));

addTrainCommands();

export { program };
