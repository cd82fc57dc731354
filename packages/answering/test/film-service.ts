import { type Graph, openGraph } from "#graph";
import { testConnection, wipeDatabase } from "../../../test/support/neo4j.js";
import { temporaryFolder } from "../../../test/support/temporary-folder.js";
import { alias, link, record, rows, value } from "../../graph/test/statements.js";
import { type AnswerService, openAnswerService } from "../src/index.js";

const person = (name: string) => ({ name, type: "Person" });

function film(id: string, name: string, director: string, actors: string[], values: Record<string, number | string>) {
  const subject = { id, name, type: "Movie" };
  return [
    record(subject),
    link(subject, "director", person(director)),
    ...actors.map((actor) => link(subject, "actor", person(actor))),
    ...Object.entries(values).map(([key, stated]) => value(subject, key, stated)),
  ];
}

/** `zq` is named so that only teaching can tell what it holds. */
const FACTS = [
  ...film("1", "Kung Fu Hustle", "Stephen Chow", ["Stephen Chow", "Yuen Wah"], { year: 2004, rating: 8.7, zq: "A1" }),
  ...film("2", "Shaolin Soccer", "Stephen Chow", ["Stephen Chow", "Zhao Wei"], { year: 2001, rating: 8.1, zq: "B2" }),
  ...film("3", "Chungking Express", "Wong Kar-wai", ["Tony Leung", "Faye Wong"], { year: 1994, zq: "C3" }),
  ...film("4", "Solaris", "Andrei Tarkovsky", [], { year: 1972, rating: 8.9 }),
  ...film("5", "Solaris", "Steven Soderbergh", [], { year: 2002, rating: 6.2 }),
  ...film("6", "Amélie", "Jean-Pierre Jeunet", ["Audrey Tautou"], { year: 2001, rating: 8.8, zq: "F6" }),
  alias({ id: "1", name: "Kung Fu Hustle", type: "Movie" }, "功夫"),
  alias(person("Stephen Chow"), "周星驰"),
  link(person("Tony Leung"), "friend", person("Faye Wong")),
  link(person("Zhao Wei"), "friend", person("Tony Leung")),
];

/** The shipped parser over a few films in the real Neo4j, for the tests of the calling file. */
export function filmService(): { graph: Graph; service: AnswerService; reopen(): Promise<AnswerService> } {
  const sharedFolder = temporaryFolder();
  const opened = {
    reopen: () => openAnswerService({ graph: opened.graph, shared: opened.graph.shared }),
  } as ReturnType<typeof filmService>;
  beforeAll(async () => {
    await wipeDatabase();
    opened.graph = await openGraph(testConnection(), { sharedFolder });
    await opened.graph.loadSource("films", rows(...FACTS));
    opened.service = await opened.reopen();
  });
  afterAll(() => opened.graph.close());
  return opened;
}
