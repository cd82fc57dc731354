import { extractFacts, openExtractor, splitSentences, type Triple } from "#extraction";
import { plainDocument } from "#readers";
import {
  docredGold,
  duieGold,
  type GoldDocument,
  HELD_OUT,
  readDocred,
  readDuie,
  scoreDuie,
  scoreRedocred,
  type Scores,
} from "#training";
import { type Bench, percent } from "./knowledge-base.js";

async function triplesOf(documents: readonly GoldDocument[]): Promise<(readonly Triple[])[]> {
  const sentences = documents.map(({ text }) => splitSentences(plainDocument("", text)));
  return (await extractFacts(sentences, await openExtractor())).map(({ triples }) => triples);
}

export function describeScores({ precision, recall, f1 }: Scores): string {
  return `precision ${percent(precision)}, recall ${percent(recall)}, F1 ${percent(f1)}`;
}

export async function redocred({ data, dev, report }: Bench): Promise<void> {
  const all = (await readDocred(data, `re-docred/${dev ? "dev" : "test"}_revised`)).map(docredGold);
  const documents = dev ? all.slice(0, HELD_OUT.documents) : all;
  const scores = scoreRedocred(documents, await triplesOf(documents), all);
  report("Re-DocRED, all relations", describeScores(scores.all));
  report("Re-DocRED, without places", describeScores(scores.withoutPlaces));
}

export async function duie({ data, dev, report }: Bench): Promise<void> {
  const all = (await readDuie(data, `duie1/${dev ? "train" : "dev"}_data`)).map(duieGold);
  const documents = dev ? all.slice(0, HELD_OUT.sentences) : all;
  const known = dev ? all : [...all, ...(await readDuie(data, "duie1/train_data")).map(duieGold)];
  report("DuIE 1.0", describeScores(scoreDuie(documents, await triplesOf(documents), known)));
}
