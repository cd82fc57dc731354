import { deadline, detach, device, encoding, extractorModel, source, threads } from "./option-types.js";
import { program } from "./root-command.js";

export function addDocumentCommands(): void {
  program
    .command("ingest")
    .description("extract facts from documents into the graph; fails if any file does")
    .argument("<path...>", "text, Markdown, HTML, PDF, docx or JSON Lines files, or folders of them")
    .addOption(source)
    .addOption(encoding)
    .addOption(extractorModel)
    .addOption(detach)
    .addOption(deadline)
    .action(async (paths, _options, command) =>
      (await import("./commands/ingest.js")).ingest(paths, command.optsWithGlobals()),
    );

  program
    .command("extract")
    .description("print the facts in documents, with no database")
    .argument("[path...]", "documents, or folders of them; - is text on standard input")
    .option("--schema", "list the types and relations that the extractor knows")
    .addOption(encoding)
    .addOption(extractorModel)
    .addOption(device)
    .addOption(threads)
    .action(async (paths, _options, command) =>
      (await import("./commands/extract.js")).extract(paths, command.optsWithGlobals()),
    );

  program
    .command("align")
    .description("show or overrule how extracted relations and types join imported ones")
    .argument("[extracted]", "a relation, such as director, or a type, such as ORG")
    .argument("[imported...]", "its predicate (^ before it reverses it), or the types that it can join")
    .option("--none", "keep it apart from all imported ones")
    .option("--reset", "let askgraph decide again")
    .action(async (extracted, imported, _options, command) =>
      (await import("./commands/align.js")).align(extracted, imported, command.optsWithGlobals()),
    );
}
