import { stringify } from "yaml";
import { AskgraphError } from "#facts";
import { readDefaultCourse, trainExtractor, trainParser, type TrainParserOptions } from "#training";
import { fileAt } from "../../../operations/src/import-files.js";
import { trainParameters } from "../../../operations/src/jobs/parameters.js";
import { training } from "../../../operations/src/jobs/submissions.js";
import { type OwnTraining, trainOnFiles } from "../../../operations/src/train-on-files.js";
import { type JobOptions, submitDetached } from "../job-session.js";
import { documentFiles } from "../list-inputs.js";
import { note, printResult } from "../output.js";
import { withGraph } from "../session.js";

interface Common extends JobOptions {
  readonly out?: string;
  readonly data?: string;
}
type ParserOptions = Common & Omit<TrainParserOptions, "out" | "log">;
type ExtractorOptions = Common &
  Omit<OwnTraining, "out" | "log" | "files" | "dev"> & { dev?: string; fromGraph?: boolean };

function submit(recipe: string, inputs: Parameters<typeof training>[0], options: Common): Promise<void> {
  if (options.data !== undefined || options.out !== undefined || inputs.files.length === 0) {
    throw new AskgraphError(
      "bad_input",
      "A job trains on your own files, with no --data or --out. `askgraph jobs fetch` saves its bundle.",
    );
  }
  return submitDetached(training(inputs, trainParameters.parse({ ...options, recipe })), options);
}

async function trainHere(
  options: Common,
  train: (run: { out: string; log: typeof note }) => Promise<object>,
): Promise<void> {
  const { out } = options;
  if (out === undefined) throw new AskgraphError("bad_input", "Give --out, the folder to write the bundle to.");
  const report = await train({ out, log: note });
  printResult(report, () => `${stringify(report)}Wrote the bundle to ${out}`, options);
}

export function parser(options: ParserOptions): Promise<void> {
  if (options.detach)
    return submit("parser", { files: options.rows ? [fileAt(options.rows)] : [], from: options.from }, options);
  return trainHere(options, (run) => trainParser({ ...options, ...run }));
}

export async function extractor(paths: readonly string[], options: ExtractorOptions): Promise<void> {
  const { data, from, fromGraph } = options;
  if ((data === undefined) === (paths.length === 0)) {
    throw new AskgraphError(
      "bad_input",
      "Give your labelled files, or documents with --from-graph, or --data for the default extractor.",
    );
  }
  const inputs = {
    files: fromGraph ? await documentFiles(paths) : paths.map(fileAt),
    dev: options.dev === undefined ? undefined : fileAt(options.dev),
    from,
  };
  if (process.exitCode) return;
  if (options.detach) return submit("extractor", inputs, options);
  await trainHere(options, async (run) => {
    if (data !== undefined) return trainExtractor(await readDefaultCourse(data), { ...options, ...run });
    const own = { ...options, ...run, ...inputs };
    return fromGraph ? withGraph((graph) => trainOnFiles({ ...own, graph })) : trainOnFiles(own);
  });
}
