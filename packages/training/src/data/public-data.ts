import { z } from "zod";
import type { NamePool } from "../generator/name-pool.js";
import type { Group, GroupSource } from "../parser/example.js";
import { Random } from "../random.js";
import { readLines, readTable } from "./data-files.js";
import { freebaseGroups, readSimpleQuestions, readWebQuestions } from "./freebase-questions.js";
import { nearestPredicates, nlpccGroup, nlpccGroups, readNlpcc, splitNlpcc } from "./nlpcc.js";
import { readWikidataProperties, wikidataGroups } from "./wikidata-questions.js";

export const PUBLIC_SETS = [
  "NLPCC 2016 KBQA, train (Nan Duan): no licence stated",
  "SimpleQuestions, train (Bordes et al. 2015): CC BY 3.0; its mention marks (Wu et al. 2019): no licence stated",
  "WebQSP, train, in the form of Yu et al. 2017 (Yih et al. 2016): no licence stated",
  "KGConv's templates (Brabant et al. 2023, Orange SA): CC BY 4.0",
  "Zero-shot relation extraction, templates and names (Levy et al. 2017): no licence stated",
  "Wikidata's property labels and aliases (Wikidata contributors): CC0",
  "DuIE 1.0, train, entity names only (Baidu): no licence stated",
  "Wikipedia abstracts and WikiText, only to count word pieces (Wikipedia contributors): CC BY-SA",
];

export interface PublicData {
  readonly names: NamePool;
  readonly sources: Readonly<Record<"nlpcc" | "freebase" | "wikidata", GroupSource>>;
  readonly dev: Readonly<Record<string, readonly Group[]>>;
  /** Text by which to choose the word pieces that are worth keeping. */
  corpus(): Promise<string[]>;
}

const duieRecord = z.object({ spo_list: z.array(z.object({ subject: z.string(), object: z.string() })) });

async function readDuieNames(folder: string): Promise<string[]> {
  const lines = await readLines(folder, "extraction/duie1/train_data.json");
  const facts = lines.flatMap((line) => duieRecord.parse(JSON.parse(line)).spo_list);
  return facts.flatMap(({ subject, object }) => [subject, object]).filter((name) => !/^\d/.test(name));
}

function usableNames(names: readonly (string | undefined)[]): string[] {
  const trimmed = names.map((name = "") => name.trim());
  return [...new Set(trimmed)].filter((name) => name.length > 1 && name.length <= 48 && !/[{}]/.test(name));
}

/** The real questions that the shipped parser learns from. No set that measures a new graph is among them. */
export async function readPublicData(folder: string): Promise<PublicData> {
  const nlpcc = await readNlpcc(folder, "train");
  const { dev: nlpccDev, train: nlpccTrain } = splitNlpcc(nlpcc);
  const freebase = [...(await readSimpleQuestions(folder, "train")), ...(await readWebQuestions(folder))];
  const properties = await readWikidataProperties(folder);
  const levy = await readTable(folder, "qa/zero-shot-re/train.very_small.0");
  const names = {
    english: usableNames([...freebase.map(({ subject }) => subject), ...levy.map((row) => row[2])]),
    chinese: usableNames([
      ...nlpccTrain.map(({ text, subject }) => text.slice(subject.start, subject.end)),
      ...(await readDuieNames(folder)),
    ]),
  };
  const nearest = nearestPredicates(
    nlpcc.map(({ predicate }) => predicate),
    19,
  );
  const freebaseDev = freebaseGroups(await readSimpleQuestions(folder, "valid"), names);
  return {
    names,
    sources: {
      nlpcc: nlpccGroups(nlpccTrain),
      freebase: freebaseGroups(freebase, names),
      wikidata: wikidataGroups(properties, names),
    },
    dev: {
      "NLPCC, held out of train": nlpccDev.map((question) => nlpccGroup(question, nearest(question.predicate))),
      "SimpleQuestions, valid": Array.from({ length: 25 }, (_, seed) => freebaseDev(new Random(seed))),
    },
    corpus: async () => [
      ...properties.flatMap(({ label, aliases }) => [label, ...aliases]),
      ...freebase.map(({ pattern }) => pattern),
      ...names.english,
      ...(await readLines(folder, "extraction/prose-en/dbpedia-abstracts-sample.tsv")),
      ...(await readLines(folder, "extraction/prose-en/wikitext-test.txt")),
    ],
  };
}
