import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { evaluateBundle, trainParser, type TrainParserOptions } from "#training";

// Trains, exports and loads a parser for a few steps. With --all it does so for each encoder family, tagger and head.

const OTHER_DESIGNS: Partial<TrainParserOptions>[] = [
  { encoder: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", tagger: "idcnn", head: "dense" },
  { encoder: "FacebookAI/roberta-base", tagger: "idcnn", head: "textcnn" },
  { encoder: "albert/albert-base-v2", tagger: "bilstm", head: "dense" },
];
const SMALL_DESIGN = { encoder: "sentence-transformers/all-MiniLM-L6-v2", tagger: "bilstm", head: "textcnn" } as const;

/** Intents whose names mean nothing, so that only training on the rows can get them right. */
function labelledRows(): string {
  const wordings = { alpha: "who looks after", beta: "what is the price of", gamma: "where do we keep" };
  const names = ["Orchid", "Basalt", "Juniper", "Comet", "Willow", "Harbour", "Quartz", "Meadow"];
  const rows = Object.entries(wordings).flatMap(([intent, wording]) =>
    names.map((name) => [`${wording} ${name}`, intent, `${wording.replace(/\S+/g, "O")} B-item`]),
  );
  return JSON.stringify(rows);
}

const folder = await mkdtemp(join(tmpdir(), "askgraph-training-"));
try {
  const file = { name: join(folder, "rows.json"), text: labelledRows() };
  await writeFile(file.name, file.text);

  const before = await evaluateBundle({ file });
  const tuned = await trainParser({ out: join(folder, "tuned"), rows: file.name, steps: 30, log: console.log });
  const after = await evaluateBundle({ bundle: tuned.bundle, file });
  console.log(`Fine-tuning took the intents from ${before.intentAccuracy} to ${after.intentAccuracy}.`);
  assert.ok(before.intentAccuracy < 1, "the rows hold something to learn");
  assert.equal(after.intentAccuracy, 1, "fine-tuning learns the intents");
  assert.equal(after.subjectExact, 1, "the weights read back from the shipped bundle still tag");

  for (const design of [SMALL_DESIGN, ...(process.argv.includes("--all") ? OTHER_DESIGNS : [])]) {
    const { bundle } = await trainParser({
      ...design,
      out: join(folder, "new"),
      rows: file.name,
      steps: 40,
      log: console.log,
    });
    const { intentAccuracy, subjectExact } = await evaluateBundle({ bundle, file });
    console.log(`${Object.values(design).join(", ")}: intents ${intentAccuracy}, subjects ${subjectExact}.`);
    assert.ok(intentAccuracy > 0.6, "a new model learns the intents, and its export keeps them");
  }
} finally {
  await rm(folder, { recursive: true });
}
