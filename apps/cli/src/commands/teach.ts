import type { TeachReport } from "#answering";
import { AskgraphError } from "#facts";
import type { TextOptions } from "#readers";
import { note, printResult, type OutputOptions } from "../output.js";
import { trackProgress } from "../progress.js";
import { readInput } from "../read-input.js";
import { withService, type ModelOptions } from "../session.js";
import { count, formatNumber } from "../wording.js";

const MOST_SKIPPED_SHOWN = 20;

interface TeachOptions extends OutputOptions, ModelOptions, TextOptions {
  readonly forget?: boolean;
}

export async function teach(path: string | undefined, options: TeachOptions): Promise<void> {
  if ((path === undefined) === !options.forget) {
    throw new AskgraphError("bad_input", "Give either a file to learn from, or --forget.");
  }
  if (path === undefined) {
    await withService(options, (service) => service.forget());
    return printResult({ forgotten: true }, () => "Forgot all that was taught.", options);
  }
  const file = await readInput(path, options);
  const progress = trackProgress();
  const report = await withService(options, (service) =>
    service.teach(file, (done, total) => progress("Learning", done, total)),
  );
  for (const { line, text, cause } of report.skipped.slice(0, MOST_SKIPPED_SHOWN)) {
    note(`${file.name}${line === undefined ? "" : `:${line}`}: skipped "${text}": ${cause}`);
  }
  const hidden = report.skipped.length - MOST_SKIPPED_SHOWN;
  if (hidden > 0) note(`and ${formatNumber(hidden)} more, which --json lists`);
  printResult(report, describeTeaching, options);
  if (report.learnt === 0) throw new AskgraphError("bad_input", `Nothing could be learnt from ${file.name}.`);
}

function describeTeaching({ read, learnt, intents }: TeachReport): string {
  return [
    ...intents.map(
      ({ intent, path, chosenBy }) => `${intent} → ${path}${chosenBy === "meaning" ? " (chosen by its meaning)" : ""}`,
    ),
    `Learnt from ${formatNumber(learnt)} of ${count(read, "example")}.`,
  ].join("\n");
}
