import { readFileSync } from "node:fs";
import { bundleFiles, createTokenizer, shippedBundle } from "#models";
import { parserInput } from "./parser-input.js";

const tokenizer = createTokenizer(readFileSync(bundleFiles(shippedBundle("parser")).tokenizer, "utf8"));

async function unitsOf(text: string): Promise<string[]> {
  const { units } = await parserInput(text, tokenizer);
  return units.map(({ start, end }) => text.slice(start, end)).filter(Boolean);
}

test("each Chinese character is a unit, also inside a longer word piece", async () => {
  expect(await unitsOf("中国的首都是哪里")).toEqual([..."中国的首都是哪里"]);
});

test.each(["Who  directed Amélie?", "😀 𠮷野家 在哪？", "ＡＢＣ公司的ＣＥＯ", "Кто снял Солярис", "İstanbul nerede"])(
  "the units of %s cover its characters once, in order",
  async (text) => {
    expect((await unitsOf(text)).join("")).toBe(text.replaceAll(" ", ""));
  },
);

test("case, width and traditional characters make no difference to the model", async () => {
  const [one, other] = await Promise.all(["ＩＢＭ的總部", "ibm的总部"].map((text) => parserInput(text, tokenizer)));
  expect(one).toEqual(other);
});
