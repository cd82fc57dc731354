import type { EvalReport, Miss } from "#answering";
import type { TextOptions } from "#readers";
import type { BundleReport, ExtractorReport, Scores } from "#training";
import { labelledFor } from "../../../operations/src/labelled-rows.js";
import { printResult, type OutputOptions } from "../output.js";
import { trackProgress } from "../progress.js";
import { readInput } from "../read-input.js";
import { withService, type ModelOptions } from "../session.js";
import { count, percent } from "../wording.js";

const MOST_VALUES_SHOWN = 8;

export async function evaluate(path: string, options: OutputOptions & ModelOptions & TextOptions): Promise<void> {
  const file = await readInput(path, options);
  const kind = labelledFor(file);
  const bundle =
    options.model || process.env[kind === "extractor" ? "ASKGRAPH_EXTRACTOR" : "ASKGRAPH_PARSER"] || undefined;
  if (kind) {
    const { evaluateBundle, evaluateExtractor } = await import("#training");
    if (kind === "parser") return printResult(await evaluateBundle({ bundle, file }), describeBundle, options);
    return printResult(await evaluateExtractor({ bundle, file }), describeExtractor, options);
  }
  const progress = trackProgress();
  const report = await withService({ model: bundle }, (service) =>
    service.evaluate(file, (done, total) => progress("Questions answered", done, total)),
  );
  printResult(report, describeAnswers, options);
}

function describeAnswers({ questions, hitsAt1, exact, declined, misses }: EvalReport): string {
  const scores = `hits@1 ${percent(hitsAt1)}, exact ${percent(exact)}, declined ${percent(declined)}`;
  return [...misses.map(describeMiss), `${count(questions, "question")}: ${scores}`].join("\n");
}

function describeMiss({ line, text, expected, got, status, predicate }: Miss): string {
  const result = status === "answered" ? `${listValues(got)} (${predicate})` : `no answer (${status})`;
  return `line ${line}: ${text}\n  expected  ${listValues(expected)}\n  got       ${result}`;
}

function listValues(values: readonly string[]): string {
  const hidden = values.length - MOST_VALUES_SHOWN;
  return values.slice(0, MOST_VALUES_SHOWN).join(" | ") + (hidden > 0 ? ` and ${hidden} more` : "");
}

function describeBundle({ rows, subjectExact, intentAccuracy, misses }: BundleReport): string {
  return [
    ...misses.map(({ text, expected, got }) => `${text}\n  expected  ${expected}\n  got       ${got}`),
    `${count(rows, "row")}: subject exact ${percent(subjectExact)}, intent right ${percent(intentAccuracy)}`,
  ].join("\n");
}

function describeExtractor({ texts, entities, relations, misses }: ExtractorReport): string {
  const scores = ({ precision, recall, f1 }: Scores): string =>
    `F1 ${percent(f1)} (precision ${percent(precision)}, recall ${percent(recall)})`;
  return [
    ...misses.flatMap(({ text, missed, wrong }) => [
      text,
      ...missed.map((fact) => `  missed  ${fact}`),
      ...wrong.map((fact) => `  wrong   ${fact}`),
    ]),
    `${count(texts, "text")}: entities ${scores(entities)}; relations ${scores(relations)}`,
  ].join("\n");
}
