import { extractFacts, openExtractor, splitSentences } from "#extraction";
import { AskgraphError } from "#facts";
import type { DeviceOptions } from "#models";
import { plainDocument, type TextOptions } from "#readers";
import { type ExtractedDocument, extractFiles } from "../../../operations/src/extract-files.js";
import { type ExtractorSchema, extractorSchema } from "../../../operations/src/extractor-schema.js";
import { addToTally, emptyTally } from "../../../worker/src/handlers/ingest-report.js";
import { describeTally } from "../describe-ingestion.js";
import { describeFailure } from "../describe-job.js";
import { documentFiles } from "../list-inputs.js";
import { formatResult, note, printResult, printStream, type OutputOptions } from "../output.js";
import { trackProgress } from "../progress.js";
import { readInput } from "../read-input.js";
import type { ModelOptions } from "../session.js";

interface ExtractOptions extends OutputOptions, ModelOptions, TextOptions, DeviceOptions {
  readonly schema?: boolean;
}

export async function extract(paths: readonly string[], options: ExtractOptions): Promise<void> {
  const bundle = options.model || undefined;
  if (options.schema) return printResult(await extractorSchema(bundle), describeSchema, options);
  if (paths.length === 0)
    throw new AskgraphError("bad_input", "Give documents, - for text on standard input, or --schema.");
  const [files, extractor] = await Promise.all([
    documentFiles(paths.filter((path) => path !== "-")),
    openExtractor(bundle, options),
  ]);

  async function* documents(): AsyncGenerator<ExtractedDocument> {
    if (paths.includes("-")) {
      const { name, text } = await readInput("-", options);
      for (const facts of await extractFacts([splitSentences(plainDocument(name, text))], extractor))
        yield { id: "-", ...facts };
    }
    yield* extractFiles(files, extractor, {
      encoding: options.encoding,
      onFailure(failure) {
        note(describeFailure(failure));
        process.exitCode = 1;
      },
    });
  }

  async function* lines(): AsyncGenerator<string> {
    const [tally, progress] = [emptyTally(), trackProgress()];
    for await (const document of documents()) {
      addToTally(tally, document, document.pagesWithoutText);
      // On a terminal the facts themselves show the progress.
      if (!process.stdout.isTTY) progress("Sentences read", tally.sentences);
      yield formatResult(document, describeDocument, options);
    }
    note(describeTally(tally));
  }
  await printStream(lines());
}

function describeDocument({ id, triples }: ExtractedDocument): string {
  const facts = triples.map(
    ({ subject, predicate, object, confidence }) =>
      `  ${subject} | ${predicate} | ${object}  (${confidence.toFixed(2)})`,
  );
  return [id, ...(facts.length > 0 ? facts : ["  no facts"])].join("\n");
}

function describeSchema({ types, relations }: ExtractorSchema): string {
  const lines = relations.map(
    ({ name, otherNames }) => `  ${name}${otherNames.length > 0 ? ` (${otherNames.join(", ")})` : ""}`,
  );
  return [`Types: ${types.join(", ")}`, "Relations:", ...lines.sort()].join("\n");
}
