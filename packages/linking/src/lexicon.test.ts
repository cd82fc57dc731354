import { Lexicon } from "./lexicon.js";

function lexiconOf(...names: (string | string[])[]): Lexicon {
  const lexicon = new Lexicon();
  for (const [index, own] of names.entries()) {
    const [name = "", ...aliases] = [own].flat();
    lexicon.add({ id: String(index), name, aliases, labels: [], steps: [] });
  }
  return lexicon;
}

const found = (lexicon: Lexicon, text: string) =>
  lexicon.scan(text).map(({ start, end, candidates }) => [text.slice(start, end), candidates[0]?.entity.name]);
const near = (lexicon: Lexicon, name: string) => lexicon.near(name).map(({ entity }) => entity.name);

describe("scan", () => {
  test.each([
    ["Amélie", "who made AMELIE?", "AMELIE"],
    ["Heat", "who made Ｈｅａｔ", "Ｈｅａｔ"],
    ["周星驰", "周星馳演過什麼", "周星馳"],
    ["Wong Kar-wai", "films by wong karwai", "wong karwai"],
    ["mary_of_teck", "who is Mary of Teck's father", "Mary of Teck"],
    ["Mamma Mia!", "who wrote Mamma Mia!?", "Mamma Mia!"],
    ["C++", "who designed C++?", "C++"],
    ["!!!", "who sings in !!!?", "!!!"],
    ["𠮷野家", "😀 𠮷野家在哪", "𠮷野家"],
  ])("finds %s in %s", (name, text, typed) => {
    expect(found(lexiconOf(name), text)).toEqual([[typed, name]]);
  });

  test.each([
    ["Heat", "who made Heather"],
    ["C", "who designed C++"],
    ["15", "is it 1.5"],
  ])("does not find %s in %s", (name, text) => {
    expect(found(lexiconOf(name), text)).toEqual([]);
  });

  test("gives overlapping names, and an entity's own name before another's alias", () => {
    const lexicon = lexiconOf(["Kung Fu Hustle", "功夫"], "功夫", "功夫熊猫");
    expect(found(lexicon, "功夫熊猫好看吗")).toEqual([
      ["功夫", "功夫"],
      ["功夫熊猫", "功夫熊猫"],
    ]);
    expect(lexicon.scan("功夫")[0]?.candidates.map(({ entity }) => entity.name)).toEqual(["功夫", "Kung Fu Hustle"]);
  });
});

describe("near", () => {
  test.each([
    ["Australia", "Austrlia"],
    ["Stephen Chow", "Stehpen Chow"],
    ["周星驰", "周星弛"],
    ["The Godfather", "Godfather"],
    ["Steven Allan Spielberg", "Steven Spielberg"],
    ["大话西游之大圣娶亲", "大圣娶亲"],
  ])("reaches %s from %s", (name, typed) => {
    expect(near(lexiconOf(name, "Something Else"), typed)).toEqual([name]);
  });

  test.each([
    ["Iraq", "Iran"],
    ["Rocky II", "Rocky III"],
    ["Invoice 10248", "Invoice 10249"],
    ["北京大学", "南京大学"],
  ])("does not take %s for %s", (name, typed) => {
    expect(near(lexiconOf(name), typed)).toEqual([]);
  });

  test("sees a name that was added after the last search", () => {
    const lexicon = lexiconOf("Austria");
    expect(near(lexicon, "Portugl")).toEqual([]);
    lexicon.add({ id: "new", name: "Portugal", aliases: [], labels: [], steps: [] });
    expect(near(lexicon, "Portugl")).toEqual(["Portugal"]);
  });
});
