import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { openParser, type Parser, type ParserManifest } from "#answering";
import { BUNDLE_FORMAT, bundleFiles } from "#models";
import type { PythonProcess } from "../python-process.js";
import { type Curriculum, HELD_OUT } from "./curriculum.js";
import { fitTemperature, parseGroups, type ParserScores, scoreOutcomes } from "./score-parser.js";
import type { StartingPoint } from "./starting-point.js";

export type DevScores = Record<string, ParserScores>;

export async function scoreDev(
  parser: Parser,
  { dev }: Curriculum,
): Promise<{ scores: DevScores; temperature: number }> {
  const scores: DevScores = {};
  let temperature = 1;
  for (const [name, groups] of Object.entries(dev)) {
    const outcomes = await parseGroups(parser, groups);
    scores[name] = scoreOutcomes(outcomes);
    if (name === HELD_OUT) temperature = fitTemperature(outcomes);
  }
  return { scores, temperature };
}

export function scoreCells({ questions, subjectExact, kind, path }: ParserScores): string[] {
  return [String(questions), ...[subjectExact, kind, path].map((share) => (share * 100).toFixed(1))];
}

function card({ encoder, tagger, head }: ParserManifest, history: readonly string[], scores: DevScores): string {
  return [
    "# Question parser",
    "",
    `[${encoder}](https://huggingface.co/${encoder}), whose licence applies, under a CRF tagger (${tagger}) and a predicate head (${head}), in int8.`,
    "",
    "## Trained on",
    "",
    ...history.map((line) => `- ${line}`),
    "",
    "## Development scores",
    "",
    "Of this graph alone, with no lexicon. A path is right when its length is, and each hop beats its rivals.",
    "",
    "| set | questions | mentions exact | kind | path |",
    "|---|---|---|---|---|",
    ...Object.entries(scores).map(([name, own]) => `| ${[name, ...scoreCells(own)].join(" | ")} |`),
    "",
  ].join("\n");
}

/** Exports the model, then loads it as users will, to calibrate and score what they get. */
export async function writeBundle(
  folder: string,
  run: { trainer: PythonProcess; start: StartingPoint; curriculum: Curriculum; history: readonly string[] },
): Promise<DevScores> {
  const files = bundleFiles(folder);
  await mkdir(folder, { recursive: true });
  await run.trainer.call("export", { files });
  await writeFile(files.tokenizer, run.start.tokenizer);
  const id = createHash("sha256")
    .update(await readFile(files.graph))
    .digest("hex")
    .slice(0, 16);
  const manifest = { format: BUNDLE_FORMAT, model: "parser" as const, id, ...run.start.design, temperature: 1 };
  await writeFile(files.manifest, JSON.stringify(manifest));

  const { scores, temperature } = await scoreDev(await openParser(folder), run.curriculum);
  await writeFile(files.manifest, `${JSON.stringify({ ...manifest, temperature }, null, 2)}\n`);
  await writeFile(files.card, card(manifest, run.history, scores));
  return scores;
}
