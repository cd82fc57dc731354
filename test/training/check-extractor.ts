import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { extractFacts, openExtractor, splitSentences } from "#extraction";
import type { ExportedFact } from "#graph";
import { shippedBundle } from "#models";
import { plainDocument } from "#readers";
import { evaluateExtractor, graphCourse, labelledCourse, readLabelled, trainExtractor } from "#training";

// Teaches the extractor a relation that it does not have: from imported facts, and anew from labelled texts.

const FIRMS =
  "Alder Foods,Norvik,Halden Robotics,Brightwell,Corvo Steel,Tessel,Marlow Glass,Quillon,Ostrand,Pellam Paper".split(
    ",",
  );
const WORDINGS = [
  "A buys its parts from B.",
  "B supplies A.",
  "B has been a supplier to A for years.",
  "A is supplied by B.",
];
const pairs = FIRMS.map((buyer, index) => [buyer, FIRMS[(index + 3) % FIRMS.length] ?? ""] as const);
const stated = pairs.flatMap(([buyer, seller]) =>
  WORDINGS.map((wording) => ({
    text: wording.replace(/\b[AB]\b/g, (end) => (end === "A" ? buyer : seller)),
    triple_list: [[buyer, "supplier", seller]],
  })),
);

const folder = await mkdtemp(join(tmpdir(), "askgraph-training-"));
const log = console.log;
try {
  const facts = pairs.map(([subject, object]): ExportedFact => ({
    subject,
    predicate: "supplier",
    object,
    objectKind: "entity",
    sources: [{ source: "firms.csv" }],
  }));
  const course = await graphCourse(
    stated.map(({ text }) => text),
    Readable.from(facts),
    { teacher: await openExtractor(), epochs: 16, log },
  );
  const tuned = await trainExtractor(course, { out: join(folder, "tuned"), from: shippedBundle("extractor"), log });
  const unseen = "Verano Textiles supplies Kestrel Motors. Lindqvist Marine does not supply Ashby Tools.";
  const [found] = await extractFacts([splitSentences(plainDocument("", unseen))], await openExtractor(tuned.bundle));
  assert.deepEqual(
    found?.triples.map(({ subject, predicate, object, objectType }) => [subject, predicate, object, objectType]),
    [["Kestrel Motors", "supplier", "Verano Textiles", "ORG"]],
    "imported facts teach a relation that holds for new names, and the shipped types are kept",
  );

  const file = { name: "firms.json", text: JSON.stringify(stated) };
  const labelled = await labelledCourse(readLabelled(file), { epochs: 30, credit: file.name });
  const fresh = await trainExtractor(labelled, {
    out: join(folder, "new"),
    encoder: "sentence-transformers/all-MiniLM-L6-v2",
    log,
  });
  const { relations } = await evaluateExtractor({ bundle: fresh.bundle, file });
  log(`A new model's relation F1 on its own texts: ${relations.f1}.`);
  assert.ok(relations.f1 > 0.8, "a new model learns the relation, and its export keeps it");
} finally {
  await rm(folder, { recursive: true });
}
