import { Option } from "@commander-js/extra-typings";
import { deadline, detach, encoding, positiveNumber, threads, wholeNumber } from "./option-types.js";
import { program } from "./root-command.js";

const out = new Option("--out <dir>", "the folder to write the bundle to; required unless detached");
const work = new Option("--work <dir>", "the folder for checkpoints; a run resumes from it");
const from = new Option("--from <dir>", "the bundle to fine-tune");
const encoder = new Option("--encoder <name>", "a pretrained BERT, RoBERTa or ALBERT encoder");

export function addTrainCommands(): void {
  const train = program.command("train").description("train a model bundle; needs uv");
  train
    .command("parser")
    .description("train or fine-tune the question parser")
    .addOption(out)
    .addOption(work)
    .option("--data <dir>", "the folder of public question sets")
    .option("--rows <file>", "your own JSON array of [text, intent, tags]")
    .addOption(from)
    .addOption(encoder)
    .addOption(new Option("--tagger <kind>", "the layer under the CRF").choices(["idcnn", "bilstm"] as const))
    .addOption(new Option("--head <kind>", "the predicate head").choices(["dense", "textcnn"] as const))
    .option("--steps <n>", "training steps", wholeNumber(1))
    .addOption(threads)
    .addOption(detach)
    .addOption(deadline)
    .action(async (_options, command) => (await import("./commands/train.js")).parser(command.optsWithGlobals()));

  train
    .command("extractor")
    .description("train an extractor for your own relations, or the default one anew")
    .argument("[path...]", "{text, triple_list} or SpERT files; with --from-graph, documents or folders of them")
    .addOption(out)
    .addOption(work)
    .option("--from-graph", "label the documents from the facts that were imported")
    .option("--dev <file>", "labelled texts to choose the threshold on (default: a tenth of the others)")
    .option("--data <dir>", "the folder of public sets, to train the default extractor")
    .addOption(from)
    .addOption(encoder)
    .option("--epochs <n>", "passes over your data (default: by its size)", positiveNumber)
    .option("--rate <n>", "the encoder's peak learning rate", positiveNumber)
    .addOption(encoding)
    .addOption(threads)
    .addOption(detach)
    .addOption(deadline)
    .action(async (paths, _options, command) =>
      (await import("./commands/train.js")).extractor(paths, command.optsWithGlobals()),
    );
}
