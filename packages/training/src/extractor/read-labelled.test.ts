import { readWrittenProse } from "./data/written-prose.js";
import { FactLabeller } from "./label-from-facts.js";
import type { LabelledText } from "./labelled-text.js";
import { readLabelled } from "./read-labelled.js";
import { scoreLabelled } from "./score-labelled.js";

const TRIPLES = { text: "Lahore is in Pakistan .", triple_list: [["Lahore", "country", "Pakistan"]] };
const SPERT = {
  tokens: ["Aspirin", "(", "ASA", ")", "causes", "stomach", "pain"],
  entities: [
    { type: "Drug", start: 0, end: 1 },
    { type: "Effect", start: 5, end: 7 },
  ],
  relations: [{ type: "causes", head: 0, tail: 1 }],
};
const read = (...records: unknown[]) => readLabelled({ name: "own.json", text: JSON.stringify(records) });

function stated({ text, mentions, facts }: LabelledText): string[] {
  const name = (entity: number) =>
    mentions.filter((own) => own.entity === entity).map(({ start, end }) => text.slice(start, end))[0];
  return facts.map(({ subject, relation, object }) => `${name(subject)} | ${relation} | ${name(object)}`);
}

test("both formats are read, as an array or as lines", () => {
  expect(read(TRIPLES, SPERT).flatMap(stated)).toEqual([
    "Lahore | country | Pakistan",
    "Aspirin | causes | stomach pain",
  ]);
  expect(
    readLabelled({ name: "own.jsonl", text: `${JSON.stringify(TRIPLES)}\r\n\r\n${JSON.stringify(SPERT)}\r\n` }),
  ).toEqual(read(TRIPLES, SPERT));
});

test("odd spaces and decomposed accents make no difference", () => {
  const triple_list = [["Zoë Lee", "owns", "Norvik"]];
  expect(read({ text: " Zoe\u0308\u00a0Lee owns Norvik.", triple_list })).toEqual(
    read({ text: "Zoë Lee owns Norvik.", triple_list }),
  );
});

test.each([
  [{ ...TRIPLES, triple_list: [["Lahore", "country", "India"]] }, /record 2: "India" is not in its text/],
  [{ ...TRIPLES, triple_list: [["Lahore", "country"]] }, /record 2: triple_list\.0/],
  [{ ...SPERT, entities: [{ type: "Drug", start: 5, end: 9 }] }, /record 2: entity 0 runs from 5 to 9, in 7 tokens/],
  [{ ...SPERT, relations: [{ type: "causes", head: 0, tail: 2 }] }, /record 2: relation 0 names entity 2/],
  [null, /record 2: it/],
])("a bad record is named: %j", (record, message) => {
  expect(() => read(TRIPLES, record)).toThrow(message);
});

test("strict scoring wants the type too", () => {
  const texts = read(SPERT);
  const score = (type: string) => {
    const mentions = texts[0]!.mentions.map((mention) => ({
      ...mention,
      confidence: 1,
      type: mention.type === "Drug" ? type : "Effect",
    }));
    const { entities, relations } = scoreLabelled(
      texts,
      [{ mentions, relations: [{ subject: 0, object: 1, relation: "causes", confidence: 1 }] }],
      () => 0.5,
    );
    return [entities.f1, relations.f1];
  };
  expect([score("Drug"), score("Effect")]).toEqual([
    [1, 1],
    [0.5, 0],
  ]);
});

test("imported facts label the sentences that name both ends, and extracted ones do not", () => {
  const labeller = new FactLabeller();
  labeller.add({
    subject: "Norvik",
    predicate: "main_supplier",
    object: "Alder Foods",
    objectKind: "entity",
    sources: [{ source: "a.csv" }],
  });
  labeller.add({
    subject: "Norvik",
    predicate: "since",
    object: "1998-05-03",
    objectKind: "date",
    sources: [{ source: "a.csv" }],
  });
  labeller.add({
    subject: "Norvik",
    predicate: "owned_by",
    object: "Alder Foods",
    objectKind: "entity",
    sources: [{ source: "a.txt", model: "m" }],
  });
  const reading = { mentions: [{ start: 38, end: 48, type: "TIME", confidence: 1 }], relations: [] };
  expect(stated(labeller.label("ALDER FOODS has supplied Norvik since 3 May 1998.", reading)).sort()).toEqual([
    "Norvik | main supplier | ALDER FOODS",
    "Norvik | since | 3 May 1998",
  ]);
  expect(stated(labeller.label("Does Alder Foods supply Norvik?", { mentions: [], relations: [] }))).toEqual([]);
});

test("every line of the written prose is well formed", async () => {
  const prose = await readWrittenProse();
  expect(prose.length).toBeGreaterThan(3000);
  expect(prose.filter(({ text }) => /\[[a-z]:/.test(text))).toEqual([]);
});
