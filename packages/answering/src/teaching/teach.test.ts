import { gunzipSync, gzipSync } from "node:zlib";
import { filmService } from "../../test/film-service.js";

const films = filmService();
const teach = (content: string | object) =>
  films.service.teach({ name: "lessons", text: typeof content === "string" ? content : JSON.stringify(content) });
const responseTo = async (text: string, service = films.service) => (await service.ask(text)).response;
const SHELVES = "which shelf holds Kung Fu Hustle\tA1\nwhich shelf holds Shaolin Soccer\tB2";

async function changeStored(change: (stored: Record<string, unknown>) => object): Promise<void> {
  await films.graph.shared.update("lessons", async (bytes) =>
    gzipSync(JSON.stringify(change(JSON.parse(gunzipSync(bytes ?? "").toString())))),
  );
}

afterEach(() => films.service.forget());

describe("from questions and answers", () => {
  test("it finds the path itself, lasts across a restart, and can be forgotten", async () => {
    const text = "who is the boss behind Faye Wong";
    expect(await responseTo(text)).not.toBe("1994");
    await teach("who is the boss behind Yuen Wah\t2004\nwho is the boss behind Zhao Wei\t2001");
    expect(await films.service.ask(text)).toMatchObject({ predicate: "^ACTOR/year", response: "1994" });
    expect(await responseTo(text, await films.reopen())).toBe("1994");
    await films.service.forget();
    expect(await responseTo(text)).not.toBe("1994");
  });

  test("lessons add up, a wording taught again is replaced, and other questions are left alone", async () => {
    await teach(SHELVES);
    await teach("the gist of Kung Fu Hustle\t2004");
    await teach("the gist of Shaolin Soccer\t8.1");
    const asked = ["which shelf holds Amélie", "the gist of Amélie", "Who directed Amélie?"];
    expect(await Promise.all(asked.map((text) => responseTo(text)))).toEqual(["F6", "8.8", "Jean-Pierre Jeunet"]);
  });

  test("answers that leave out the subject do not count against the path that the words mean", async () => {
    await teach("who acted in the films directed by Stephen Chow\tYuen Wah|Zhao Wei");
    expect(await responseTo("who acted in the films directed by Wong Kar-wai")).toBe("Faye Wong, Tony Leung");
  });

  test("a line that teaches nothing is reported with its cause", async () => {
    expect(await teach(`${SHELVES}\nwho directed Casablanca\tCurtiz\nwho directed Amélie\tNobody`)).toMatchObject({
      read: 4,
      learnt: 2,
      skipped: [
        { line: 3, cause: 'nothing in the graph is called "Casablanca"' },
        { line: 4, cause: expect.stringContaining("no path") },
      ],
    });
  });
});

describe("from templates", () => {
  const train = {
    上映时间: ["{title}是最近刚上的电影吗", "{title}啥时候上映的呀"],
    演员的作品: ["{actor}演过哪些电影啊"],
    评分: ["{title}的评分有多少"],
  };

  test("a taught intent names the reply, and outranks the question's form", async () => {
    await teach({ train, predicates: { 上映时间: "year", 演员的作品: "^actor" } });
    expect(await films.service.ask("功夫是最近刚上的电影吗")).toMatchObject({
      predicate: "上映时间",
      subject: [{ title: "Kung Fu Hustle" }],
      response: "2004",
    });
    expect(await responseTo("周星驰演过什么电影")).toBe("Kung Fu Hustle，Shaolin Soccer");
  });

  test("an intent with no entry is matched by its meaning", async () => {
    const { intents } = await teach({ train, predicates: { 上映时间: "year", 演员的作品: "^actor" } });
    expect(intents.at(-1)).toEqual({ intent: "评分", path: "rating", chosenBy: "meaning" });
  });

  test.each([
    [{ train, predicates: { 评分: "stars" } }, "the graph has no predicate stars"],
    [{ train, predicates: { 评分: "year/actor" } }, "nothing that year leads to has actor"],
    [{ train, predicates: { 别的: "year" } }, '"predicates" has the intent 别的'],
    [{ templates: train }, "lessons is not a template file"],
  ])("a wrong file is refused: %#", async (file, message) => {
    await expect(teach(file)).rejects.toThrow(message);
  });
});

describe("what is stored", () => {
  test("is fitted again for another parser", async () => {
    await teach(SHELVES);
    await changeStored((stored) => ({ ...stored, fitted: { parser: "another" } }));
    expect(await responseTo("which shelf holds Amélie", await films.reopen())).toBe("F6");
  });

  test("is refused when a newer askgraph wrote it", async () => {
    await teach(SHELVES);
    await changeStored((stored) => ({ ...stored, format: 2 }));
    await expect(teach(SHELVES)).rejects.toThrow("newer askgraph");
  });
});
