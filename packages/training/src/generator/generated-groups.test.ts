import { QUESTION_KINDS } from "#answering";
import { sameChoice } from "../parser/example.js";
import { Random } from "../random.js";
import { generatedGroups } from "./generated-groups.js";
import { readSchemas } from "./schema.js";

const schemas = readSchemas();
const names = { english: ["Ada Quill"], chinese: ["林知远"] };

test("every schema gives whole questions, with labels that point at its own predicates", () => {
  const [kinds, lengths] = [new Set<string>(), new Set<number>()];
  for (const [seed, schema] of schemas.entries()) {
    const { predicates, examples } = generatedGroups([schema], names)(new Random(seed));
    for (const { text, mentions, kind, hops } of examples) {
      expect(text).not.toMatch(/[{}⟦⟧|]|<[a-zA-Z.]+>|undefined/);
      for (const { start, end } of mentions) expect(text.slice(start, end)).toMatch(/^\S(?:.*\S)?$/);
      for (const { gold, rivals } of hops) {
        expect(predicates[gold.predicate]).toBeDefined();
        expect(rivals.filter((rival) => sameChoice(rival, gold))).toEqual([]);
      }
      kinds.add(kind);
      lengths.add(hops.length);
    }
  }
  expect([...kinds].sort()).toEqual([...QUESTION_KINDS].sort());
  expect([...lengths].sort()).toEqual([0, 1, 2, 3]);
});

test("a seed fixes the questions, so that a resumed run sees what an unbroken one would", () => {
  const draw = (seed: number) => generatedGroups(schemas, names)(new Random(seed));
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
});
