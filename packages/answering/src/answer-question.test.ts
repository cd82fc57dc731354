import { runCypher } from "../../../test/support/neo4j.js";
import { link, rows } from "../../graph/test/statements.js";
import { filmService } from "../test/film-service.js";

const films = filmService();

describe("with no teaching", () => {
  test.each([
    ["Who directed Kung Fu Hustle?", "Stephen Chow"],
    ["What films did Stephen Chow direct?", "Kung Fu Hustle, Shaolin Soccer"],
    ["When was Chungking Express released?", "1994"],
    ["功夫的演员有谁", "Stephen Chow，Yuen Wah"],
    ["Who directed the films that Faye Wong acted in?", "Wong Kar-wai"],
    ["Which other films have the same director as Kung Fu Hustle?", "Shaolin Soccer"],
    ["Who acted in the films that share a director with Kung Fu Hustle?", "Stephen Chow, Zhao Wei"],
    ["How many films did Stephen Chow direct?", "2"],
    ["How many films did Faye Wong direct?", "0"],
    ["What are the aliases of Kung Fu Hustle?", "功夫"],
    ["Who are the friends of Tony Leung?", "Faye Wong, Zhao Wei"],
  ])("%s", async (text, response) => {
    expect(await films.service.ask(text)).toMatchObject({ text, status: "answered", response });
  });

  test.each([
    ["who directed AMELIE", "Amélie"],
    ["周星馳導演了哪些電影", "Stephen Chow"],
    ["Who directed Chungking Expres?", "Chungking Express"],
    ["Which films did Tarkovsky direct?", "Andrei Tarkovsky"],
    ["周星弛导演了哪些电影", "Stephen Chow"],
  ])("%s is about %s", async (text, name) => {
    expect(await films.service.ask(text)).toMatchObject({ status: "answered", entity: { name } });
  });

  test("an answer has its evidence, and Cypher that gives it again", async () => {
    const reply = await films.service.ask("What is the rating of Kung Fu Hustle?");
    expect(reply).toMatchObject({
      predicate: "rating",
      subject: [{ Movie: "Kung Fu Hustle" }],
      answers: [{ value: 8.7, evidence: [{ source: "films", row: 6 }] }],
    });
    expect(await runCypher(reply.cypher ?? "", reply.parameters)).toMatchObject([{ answers: [{ value: 8.7 }] }]);
  });

  test("a limit cuts the list and not the total", async () => {
    const reply = await films.service.ask("Who acted in Chungking Express?", { limit: 1 });
    expect([reply.answers.length, reply.total]).toEqual([1, 2]);
  });

  test("namesakes are ambiguous, and each reading has its answers", async () => {
    const { status, answers, alternatives } = await films.service.ask("Who directed Solaris?");
    expect([status, answers]).toEqual(["ambiguous", []]);
    expect(alternatives.map(({ response }) => response).sort()).toEqual(["Andrei Tarkovsky", "Steven Soderbergh"]);
  });

  test.each([
    ["Who directed Casablanca?", "unknown_entity", '"Casablanca"'],
    ["Who directed Kung Fu Hustle 2?", "unknown_entity", "The nearest names are: Kung Fu Hustle"],
    ["功夫熊猫的导演是谁", "unknown_entity", '"功夫熊猫"'],
    ["What is the rating of Chungking Express?", "no_fact", "rating of Chungking Express"],
    ["What is the shoe size of Faye Wong?", "unsupported", "No predicate"],
    ["Which films did Stephen Chow direct after 2002?", "unsupported", "condition"],
    ["Which films did Stephen Chow not direct?", "unsupported", "condition"],
    ["Which is older, Amélie or Solaris?", "unsupported", "Comparisons"],
    ["Tell me a joke", "unsupported", "not a question about the facts"],
    ["a ".repeat(900), "unsupported", "too long"],
  ])("declines question %#", async (text, status, reason) => {
    const reply = await films.service.ask(text);
    expect(reply).toMatchObject({ status, answers: [], response: "", reason: expect.stringContaining(reason) });
  });

  test("a refresh takes in a new source, and its removal", async () => {
    const ask = async () => (await films.service.ask("Who directed Stalker?")).status;
    await films.graph.loadSource(
      "more",
      rows(link({ name: "Stalker", type: "Movie" }, "director", "Andrei Tarkovsky")),
    );
    await films.service.refresh();
    expect(await ask()).toBe("answered");
    await films.graph.removeSource("more");
    await films.service.refresh();
    expect(await ask()).toBe("unknown_entity");
  });
});
