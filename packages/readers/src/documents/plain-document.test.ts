import { plainDocument } from "./plain-document.js";

const textsOf = (text: string) => plainDocument("a", text).passages.map((passage) => passage.text);

describe.each(["\n", "\r\n", "\r"])("with the line break %j", (lineBreak) => {
  test.each([
    ["before a small letter", "Marie Curie was\nborn in Warsaw."],
    ["after a preposition", "Marie Curie was born in\nWarsaw."],
    ["inside a name", "The institute was founded in 1920 by Marie\nCurie and Claudius Regaud."],
    ["after a title", "Acme hired Dr.\nSmith."],
    ["after an abbreviation", "For ten years he served in the U.S.\nArmy as a surgeon."],
    ["before a number", "When she left the company she was aged\n42. She then moved to Paris."],
    [
      "that falls after a sentence",
      "Marie Curie, who studied physics, was\nborn in Warsaw and moved to Paris.\nShe died in 1934.",
    ],
    ["in a lettered item", "e) Declining to grant rights for some\ntrade names and marks under section\n7. See below."],
    ["in capitals", "THERE IS NO WARRANTY FOR THIS PROGRAM\nEXCEPT WHEN OTHERWISE STATED HERE."],
    ["in Chinese", "华为技术有限公司由任正非于一九八七年在深\n圳创立，总部位于广东省深圳市龙岗区坂田街\n道。"],
    ["in Chinese wrapped by count", "华为于1987年9月15日由任正\n非创立于广东省深圳市南山区蛇口\n街道。"],
    ["in ragged Chinese", "张三出生在\n北京。"],
  ])("keeps a hard wrap %s", (_, prose) => {
    const text = prose.replaceAll("\n", lineBreak);
    expect(textsOf(text)).toEqual([text]);
  });

  test.each([
    [
      "facts",
      [
        "Alice Johnson works at Acme Corporation",
        "Robert Smith works at Globex Inc.",
        "eBay was founded by Pierre Omidyar",
      ],
    ],
    [
      "facts with full stops",
      ["Alice Johnson works at Acme Corporation.", "Robert Smith works at Globex Corporation."],
    ],
    ["facts in small letters", ["alice works at acme", "bob works at globex"]],
    [
      "Chinese facts",
      ["张三在华为技术有限公司工作", "李四在腾讯科技有限公司工作", "腾讯是马化腾创办的", "王五住在北京"],
    ],
    ["a heading", ["Early life", "Marie Curie was born in Warsaw in 1867."]],
    ["a long heading", ["A Short History of the Acme Corporation", "Acme was founded in 1990."]],
    ["a Chinese heading", ["公司简介", "华为由任正非创立。"]],
    ["lists", ["The founders were:", "- alice,", "- bob", "1. Paris", "2. Rome", "一、北京"]],
    ["fields", ["Employer: Acme Corporation of America", "Address: 12 Main Street, Springfield."]],
  ])("splits %s", (_, lines) => {
    expect(textsOf(lines.join(lineBreak))).toEqual(lines);
  });
});

test("places passages in the unchanged text by UTF-16 offsets", () => {
  const text = "  𠮷田\r\n====\r\n \r\n- Bob was\r\n  born here. \r\n";
  expect(plainDocument("a", text)).toEqual({
    id: "a",
    text,
    passages: [
      { text: "𠮷田", start: 2 },
      { text: "- Bob was\r\n  born here.", start: 16 },
    ],
  });
});
