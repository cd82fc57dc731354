import { assembleFacts, type FoundMention, type Reading } from "../src/index.js";

const RULES = {
  relations: [{ name: "short name", otherNames: [], textual: true }],
  thresholds: { chinese: 0.4, other: 0.7 },
};

/** `[PER:she Ida] left [ORG Norvik]. => 0 employer 1 0.9`: mentions, and facts between them by position. */
function read(line: string): { text: string; reading: Reading } {
  const [marked = "", facts = ""] = line.split(" => ");
  const mentions: FoundMention[] = [];
  let removed = 0;
  const text = marked.replace(/\[([A-Z]+)(?::(\w+))? ([^\]]+)\]/g, (mark, type, pronoun, name, at) => {
    const she = pronoun === undefined ? undefined : pronoun === "she" ? 0.99 : 0.01;
    mentions.push({ start: at - removed, end: at - removed + name.length, type, confidence: 1, she });
    removed += mark.length - name.length;
    return name;
  });
  const relations = Array.from(
    facts.matchAll(/(\d) ([a-z ]+) (\d)(?: (0\.\d+))?/g),
    ([, from, relation = "", to, score]) => ({
      subject: Number(from),
      relation,
      object: Number(to),
      confidence: Number(score ?? 1),
    }),
  );
  return { text, reading: { mentions, relations } };
}

/** The facts of a document in which a model has found exactly what is marked. */
export function factsOf(...lines: string[]) {
  const all = lines.map(read);
  const sentences = all.map(({ text }, index) => ({
    text,
    start: all.slice(0, index).reduce((sum, own) => sum + own.text.length + 1, 0),
  }));
  const facts = assembleFacts(
    sentences,
    all.map(({ reading }) => reading),
    RULES,
  );
  return {
    ...facts,
    stated: facts.triples.map(({ subject, predicate, object }) => `${subject} | ${predicate} | ${object}`),
  };
}
