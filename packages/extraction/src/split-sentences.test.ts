import { plainDocument } from "#readers";
import { splitSentences, unwrap } from "./split-sentences.js";

test.each([
  [["Dr. Smith joined Acme Inc. in 2004.", "He met J. R. Lee."]],
  [["Ida works for Norvik Ltd.", "She lives in Leeds."]],
  [["It is 😀 good.", "Ida (b. 1950) was born in\r\na small town."]],
  [["《你好！李焕英》由贾玲执导。", "Dr. Li 来了。"]],
])("%j are its sentences, at their offsets", (sentences) => {
  const text = `  ${sentences.join(" ")}\n`;
  expect(splitSentences(plainDocument("", text))).toMatchObject(
    sentences.map((own) => ({ text: own, start: text.indexOf(own) })),
  );
});

test("line breaks of the layout are dropped", () => {
  expect([unwrap("Ida\r\n  Marsh"), unwrap("浙江\n大学")]).toEqual(["Ida Marsh", "浙江大学"]);
});
