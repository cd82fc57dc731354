import { REFERENCE, REFERRING_PHRASE } from "#extraction";
import { normaliseName, overlaps } from "#facts";
import { readLines } from "../data/data-files.js";
import type { Course, TrainingSet } from "./course.js";
import { addModelLabels, completeDocred } from "./data/complete-docred.js";
import { DEFAULT_RELATIONS, DEFAULT_TYPES, UNLABELLED } from "./data/default-labels.js";
import { type DocredDocument, docredGold, docredSentences, readDocred } from "./data/docred.js";
import { duieCoverage, duieGold, duieSentence, readDuie, readDuiePairs } from "./data/duie.js";
import { readFewrel, readKnowledgenet } from "./data/pair-sets.js";
import { readWrittenProse } from "./data/written-prose.js";
import { scoreDuie, scoreRedocred } from "./default-scores.js";
import { type Coverage, type LabelledText, withInverses } from "./labelled-text.js";
import { readAtAnyThreshold, THRESHOLDS } from "./score-documents.js";

const CREDITS = [
  "DocRED, train (Yao et al. 2019), and Re-DocRED, dev (Tan et al. 2022): MIT; the text is Wikipedia's, CC BY-SA",
  "FewRel, validation, and Wiki80 (Han et al. 2018 and 2019): MIT; the text is Wikipedia's, CC BY-SA",
  "KnowledgeNet, folds 1 to 4 (Mesquita et al. 2019): CC BY-SA 4.0",
  "DuIE 1.0 and 2.0, parts of train (Baidu), and DeepKE's example pairs: no licence stated",
  "Model-written sentences, and model-labelled facts that DocRED and the DeepKE pairs lack (packages/training/prose)",
  "Wikipedia abstracts and WikiText, only to count word pieces (Wikipedia contributors): CC BY-SA",
];
/** From the start of Re-DocRED's dev and of DuIE's train, to choose the thresholds on. */
export const HELD_OUT = { documents: 80, sentences: 250 };
/** A wrong fact costs more than a missing one. Chinese labels miss too many true facts to ask the same of them. */
const ENGLISH_PRECISION = 0.82;

/** No set labels all its pronouns, so they are marked here, with nothing said of their facts. */
function markReferences(labelled: LabelledText): LabelledText {
  const references = Array.from(labelled.text.matchAll(REFERRING_PHRASE), ({ index, 0: { length } }) => ({
    start: index,
    end: index + length,
    entity: -1 - index,
    type: REFERENCE,
    trust: 0,
  })).filter((span) => !labelled.mentions.some((mention) => overlaps(mention, span)));
  return { ...labelled, mentions: [...labelled.mentions, ...references] };
}

/** A quarter stay as spaced tokens, which is how some corpora come. */
function sentencesOf(
  documents: readonly DocredDocument[],
  coverage: Coverage,
): Record<"stating" | "silent", LabelledText[]> {
  const all = documents.flatMap((own, index) => docredSentences(own, coverage, index % 4 > 0));
  return {
    stating: all.filter(({ facts }) => facts.length > 0),
    silent: all.filter(({ facts, mentions }) => facts.length === 0 && mentions.length > 1),
  };
}

const fingerprint = (text: string): string => normaliseName(text).replace(/[^\p{L}\p{N}]/gu, "");

/** The public sets and the written prose that the shipped extractor learns from. */
export async function readDefaultCourse(folder: string): Promise<Course> {
  const allRevised = await readDocred(folder, "re-docred/dev_revised");
  const [englishDev, revised] = [allRevised.slice(0, HELD_OUT.documents), allRevised.slice(HELD_OUT.documents)];
  const completed = completeDocred(await addModelLabels(await readDocred(folder, "docred/train_annotated")), revised);
  const original = sentencesOf(completed.documents, completed.coverage);
  const inDocred = (name: string): boolean => completed.coverage.relation(name) !== UNLABELLED;
  const full = sentencesOf(revised, { entities: 1, relation: (name) => (inDocred(name) ? 0.98 : UNLABELLED) });
  const allDuie = await readDuie(folder, "duie1/train_data");
  const [chineseDev, duie1] = [allDuie.slice(0, HELD_OUT.sentences), allDuie.slice(HELD_OUT.sentences)];
  const duie2 = await readDuie(folder, "duie2/train_data_5000");
  const [coverage1, coverage2] = [duieCoverage(allDuie, 0.8), duieCoverage(duie2, 0.4)];
  const pairs = await readDuiePairs(folder, allDuie);

  const sets: TrainingSet[] = [
    { texts: full.stating, passes: 7, swap: 0.2 },
    { texts: full.silent, passes: 3 },
    { texts: original.stating, passes: 3.2, until: 0.94, swap: 0.15 },
    { texts: original.silent, passes: 0.6 },
    { texts: await readFewrel(folder, 150), passes: 1, until: 0.7 },
    { texts: await readKnowledgenet(folder), passes: 1.3, until: 0.94 },
    { texts: duie1.map((own) => duieSentence(own, coverage1)), passes: 6, swap: 0.3 },
    { texts: duie2.map((own) => duieSentence(own, coverage2)), passes: 2.4, until: 0.94, swap: 0.2 },
    {
      texts: pairs.map((own) => duieSentence(own, { ...coverage1, entities: 0.5 })),
      passes: 2.5,
      until: 0.94,
      swap: 0.15,
    },
    { texts: await readWrittenProse(), passes: 8, swap: 0.5 },
  ];

  // The sets overlap, so whatever is scored on is read here only to keep it out of training.
  const scoredOn = new Set(
    [
      ...[...englishDev, ...(await readDocred(folder, "re-docred/test_revised"))].flatMap(({ sents }) =>
        sents.map((s) => s.join("")),
      ),
      ...[...chineseDev, ...(await readDuie(folder, "duie1/dev_data"))].map(({ text }) => text),
    ].map(fingerprint),
  );
  const prepare = (texts: readonly LabelledText[]): LabelledText[] =>
    texts
      .filter(({ text }) => !scoredOn.has(fingerprint(text)))
      .map((own) => markReferences({ ...own, facts: withInverses(own.facts, DEFAULT_RELATIONS) }));

  return {
    types: [...DEFAULT_TYPES],
    relations: [...DEFAULT_RELATIONS.values()],
    sets: sets.map((set) => ({ ...set, noise: 0.05, texts: prepare(set.texts) })),
    batchPieces: 700,
    credits: CREDITS,
    corpus: async () => [
      ...sets.flatMap(({ texts }) => texts.map(({ text }) => text)),
      ...(await readLines(folder, "extraction/prose-en/dbpedia-abstracts-sample.tsv")),
      ...(await readLines(folder, "extraction/prose-en/wikitext-test.txt")),
    ],
    async calibrate(extractor) {
      const [english, chinese] = [englishDev.map(docredGold), chineseDev.map(duieGold)];
      const [allEnglish, allChinese] = [allRevised.map(docredGold), allDuie.map(duieGold)];
      const [englishAt, chineseAt] = [
        await readAtAnyThreshold(english, extractor),
        await readAtAnyThreshold(chinese, extractor),
      ];
      const curve = THRESHOLDS.map((threshold) => ({
        threshold,
        ...scoreRedocred(english, englishAt(threshold), allEnglish),
        duie: scoreDuie(chinese, chineseAt(threshold), allChinese),
      }));
      const precise = curve.reduce((a, b) =>
        a.all.precision < ENGLISH_PRECISION && b.all.precision > a.all.precision ? b : a,
      );
      const best = curve.reduce((a, b) => (b.duie.f1 > a.duie.f1 ? b : a));
      return {
        thresholds: { other: precise.threshold, chinese: best.threshold },
        scores: {
          "Re-DocRED, held out of dev: precision": precise.all.precision,
          "Re-DocRED, held out of dev: recall without places": precise.withoutPlaces.recall,
          "Re-DocRED, held out of dev: best F1": Math.max(...curve.map(({ all }) => all.f1)),
          "DuIE 1.0, held out of train: F1": best.duie.f1,
        },
      };
    },
  };
}
