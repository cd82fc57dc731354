import { factsOf } from "../test/marked-text.js";

const BORN = "was born in [LOC Leeds]. => 0 place of birth 1";
const subjectAfter = (earlier: string[], subject: string) =>
  factsOf(...earlier, `${subject} ${BORN}`).triples[0]?.subject;

describe("a later pronoun or short name", () => {
  test.each([
    [["[PER:she Ida Marsh] paints."], "[PRON She]", "Ida Marsh"],
    [["[PER:he Tom Reed] married [PER:she Ida Marsh]."], "[PRON She]", "Ida Marsh"],
    [["[PER:he Tom Reed] married [PER:she Ida Marsh]."], "[PRON He]", "Tom Reed"],
    [["[PER Kim Lee] paints.", "[PRON He] met [PER:he Tom Reed]."], "[PRON He]", "Kim Lee"],
    [["[PER Ida Marsh] paints.", "It rained."], "[PER Marsh]", "Ida Marsh"],
    [["[ORG Alder Foods Ltd] grew."], "[ORG Alder]", "Alder Foods Ltd"],
    [["[ORG World Grain Council] met."], "[ORG WGC]", "World Grain Council"],
    [["[PER Ida Marsh] joined [ORG Norvik]."], "[PRON The company]", "Norvik"],
    [["[PER:he 李明]是画家。"], "[PRON 他]", "李明"],
    [["[ORG Sony Music] belongs to [ORG Sony]."], "[ORG Sony]", "Sony"],
  ])("after %j, %s is %s", (earlier, subject, expected) => {
    expect(subjectAfter(earlier, subject)).toBe(expected);
  });

  test.each([
    [[], "[PRON She]"],
    [["[PER:he Tom Reed] paints."], "[PRON She]"],
    [["[PER:she Ann Kerr] met [PER:she Ida Marsh]."], "[PRON She]"],
    [["[PER:she Eva Holt] paints.", "[PER:she Ann Kerr] met [PER:she Ida Marsh].", "[PRON She] smiled."], "[PRON She]"],
    [["[PER Ida Marsh] and [PER Tom Marsh] paint."], "[PER Marsh]"],
    [["[PER Ida Marsh] visited [LOC Rome]."], "[PRON It]"],
  ])("after %j, %s is nobody", (earlier, subject) => {
    const { triples, dropped } = factsOf(...earlier, `${subject} ${BORN}`);
    expect(triples).toEqual([]);
    expect(dropped.unclearReference).toBe(1);
  });
});

test("each language has its threshold, and what falls under it is counted", () => {
  const { stated, dropped } = factsOf(`[PER Ida] ${BORN} 0.5`, "[PER 李明]生于[LOC 杭州]。 => 0 place of birth 1 0.5");
  expect(stated).toEqual(["李明 | place of birth | 杭州"]);
  expect(dropped.lowConfidence).toBe(1);
});

test("a question states nothing, but a title may end in a question mark", () => {
  const { stated, dropped } = factsOf(
    "Was [PER Ida] born in [LOC Leeds]? => 0 place of birth 1",
    "[PER Ida] wrote [MISC Who Knows?] => 1 author 0",
  );
  expect(stated).toEqual(["Who Knows? | author | Ida"]);
  expect(dropped.notAsserted).toBe(1);
});

test("a short name stays as it is written", () => {
  const { triples } = factsOf("The [ORG World Grain Council] ([ORG WGC]) met. => 0 short name 1");
  expect(triples).toMatchObject([{ subject: "World Grain Council", value: { type: "string", value: "WGC" } }]);
});

test.each([
  ["TIME 2004", { type: "number", value: 2004 }],
  ["TIME 2004年", { type: "number", value: 2004 }],
  ["TIME 3rd of May 1970", { type: "date", value: "1970-05-03" }],
  ["TIME May 3 , 1970", { type: "date", value: "1970-05-03" }],
  ["TIME 1970年5月3日", { type: "date", value: "1970-05-03" }],
  ["TIME 25/12/1970", { type: "date", value: "1970-12-25" }],
  ["TIME 03/05/1970", { type: "string", value: "03/05/1970" }],
  ["TIME May 1970", { type: "string", value: "May 1970" }],
  ["NUM 8.3 million", { type: "number", value: 8_300_000 }],
  ["NUM 12,500", { type: "number", value: 12_500 }],
  ["NUM 35.6万人", { type: "number", value: 356_000 }],
  ["NUM 173cm", { type: "string", value: "173cm" }],
])("[%s] is the value %j", (mention, value) => {
  expect(factsOf(`[LOC Leeds]: [${mention}]. => 0 has 1`).triples[0]?.value).toEqual(value);
});
