import { parse } from "csv-parse/sync";
import { z } from "zod";
import { groupBy, overlaps } from "#facts";
import { readText } from "#readers";
import { dataFile, readLines, readTable } from "../../data/data-files.js";
import {
  type Coverage,
  labelByNames,
  type LabelledMention,
  type LabelledText,
  type NamedEnd,
} from "../labelled-text.js";
import type { GoldDocument } from "../score-documents.js";
import { defaultRelation, PROSE_FOLDER, UNLABELLED } from "./default-labels.js";

/** DuIE 2.0 wraps an object and its type, to add qualifiers. */
const wrapped = z.union([z.string(), z.object({ "@value": z.string() }).transform((own) => own["@value"])]);
const record = z.object({
  text: z.string(),
  postag: z.array(z.object({ word: z.string(), pos: z.string() })).default([]),
  spo_list: z.array(
    z.object({
      subject: z.string(),
      subject_type: z.string(),
      predicate: z.string(),
      object: z.union([
        z.string().transform((value) => ({ "@value": value, inWork: undefined })),
        z.object({ "@value": z.string(), inWork: z.string().optional() }),
      ]),
      object_type: wrapped,
    }),
  ),
});
export type DuieRecord = z.infer<typeof record>;

const TYPES: readonly (readonly [string, RegExp])[] = [
  ["PER", /人物$/],
  ["ORG", /^(机构|出版社|学校|企业|网站)/],
  ["LOC", /^(行政区|地点|景点|城市|国家)$/],
  ["TIME", /^Date$/],
  ["NUM", /^Number$/],
];
const TAGGED_TYPES: Readonly<Record<string, string>> = { nr: "PER", ns: "LOC", nt: "ORG", nw: "MISC", t: "TIME" };
const OBJECT_PRONOUNS: Readonly<Record<string, "he" | "she">> = { 父亲: "he", 丈夫: "he", 母亲: "she", 妻子: "she" };

const typeOf = (name: string): string => TYPES.find(([, pattern]) => pattern.test(name))?.[0] ?? "MISC";

export async function readDuie(folder: string, name: string): Promise<DuieRecord[]> {
  return (await readLines(folder, `extraction/${name}.json`)).map((line) => record.parse(JSON.parse(line)));
}

/** DeepKE's sentences, with the one fact that each has and those that a language model added. `typed` gives the types. */
export async function readDuiePairs(folder: string, typed: readonly DuieRecord[]): Promise<DuieRecord[]> {
  const schemas = new Map(typed.flatMap(({ spo_list }) => spo_list.map((fact) => [fact.predicate, fact])));
  const files = ["train", "valid", "test"].map((name) =>
    readText(dataFile(folder, `extraction/duie1-pairs/${name}.csv`)),
  );
  const rows = (await Promise.all(files)).flatMap((text) => parse(text, { from: 2 }));
  const additions = groupBy(await readTable(PROSE_FOLDER, "duie-additions.tsv"), ([row = ""]) => row);
  return rows.map(([text = "", predicate = "", subject = "", , object = ""], row) => {
    const cut = (start?: string, end?: string): string => text.slice(Number(start), Number(end));
    const added = (additions.get(String(row)) ?? []).map(([, a, b, name = "", c, d]) => [cut(a, b), name, cut(c, d)]);
    const facts = [[subject, predicate, object], ...added].flatMap(([from = "", name = "", to = ""]) => {
      const schema = schemas.get(name);
      return schema ? [{ ...schema, subject: from, object: { "@value": to } }] : [];
    });
    return { text, postag: [], spo_list: facts };
  });
}

function duieRelations(records: readonly DuieRecord[]): Set<string> {
  return new Set(
    records.flatMap(({ spo_list }) => spo_list.flatMap(({ predicate }) => defaultRelation(predicate) ?? [])),
  );
}

export function duieCoverage(records: readonly DuieRecord[], entities: number): Coverage {
  const labelled = duieRelations(records);
  return { entities, relation: (name) => (labelled.has(name) ? 0.95 : UNLABELLED) };
}

/** The labels sometimes differ from the text in case. */
function asWritten(text: string, name: string): string {
  const start = text.includes(name) ? -1 : text.toLowerCase().indexOf(name.toLowerCase());
  return (start < 0 ? name : text.slice(start, start + name.length)).trim();
}

/** Names outside the facts: titles in brackets, and what the set's own tagger marked. */
function otherNames({ text, postag }: DuieRecord): Omit<LabelledMention, "entity">[] {
  const titles = Array.from(text.matchAll(/《([^《》]{1,24})》/g), ({ index, 0: { length } }) => ({
    start: index + 1,
    end: index + length - 1,
    type: "MISC",
  }));
  let end = 0;
  const tagged = postag.flatMap(({ word, pos }) => {
    const start = text.indexOf(word, end);
    if (start < 0) return [];
    end = start + word.length;
    const type = TAGGED_TYPES[pos];
    return type && word.length > 1 && (type !== "TIME" || /^\d{4}/.test(word)) ? [{ start, end, type }] : [];
  });
  return [...titles, ...tagged];
}

export function duieSentence(own: DuieRecord, coverage: Coverage): LabelledText {
  const end = (name: string, type: string): NamedEnd => ({ name: asWritten(own.text, name), type: typeOf(type) });
  const triples = own.spo_list.flatMap(
    ({ predicate, object: { inWork, "@value": name }, ...fact }): [NamedEnd, string, NamedEnd][] => {
      const relation = defaultRelation(predicate) ?? predicate;
      const subject = end(fact.subject, fact.subject_type);
      const object = { ...end(name, fact.object_type), pronoun: OBJECT_PRONOUNS[predicate] };
      if (relation !== "voice actor") return [[subject, relation, object]];
      // DuIE goes from the actor to the part, and Wikidata from the work to the actor.
      const part: [NamedEnd, string, NamedEnd] = [subject, "character role", object];
      return inWork ? [part, [end(inWork, ""), relation, subject]] : [part];
    },
  );
  const labelled = labelByNames(own.text, triples, coverage);
  const mentions = [...labelled.mentions];
  for (const name of otherNames(own)) {
    if (!mentions.some((other) => overlaps(other, name))) mentions.push({ ...name, entity: 1000 + name.start });
  }
  return { ...labelled, mentions };
}

export function duieGold({ text, spo_list }: DuieRecord): GoldDocument {
  const facts = spo_list.map(({ subject, predicate, object }) => ({
    subject: [subject],
    relation: defaultRelation(predicate) ?? predicate,
    object: [object["@value"]],
    expected: true,
  }));
  return { text, facts };
}
