import { readSource } from "../../fixtures/read-source.js";
import { parseMapping } from "../mapping.js";

const FILMS = `id,title,director,stars,genres,aka,url,plot
1,Heat,Michael Mann,Al Pacino|Val Kilmer,"Crime, Drama",盗火线,https://example.org/1,A thief is hunted.
2,Drama,Matias Lira,Eusebio Arenas,Comedy,,https://example.org/2,Three students act.
3,Salome,Al Pacino,Al Pacino,"Drama, Crime",,https://example.org/3,A play is staged.
`;
const records = async (...file: Parameters<typeof readSource>) =>
  (await readSource(...file)).statements.filter(({ kind }) => kind === "entity").map(({ subject }) => subject);

test("tells entities, lists and aliases from text, and a genre from a film of its name", async () => {
  const { facts } = await readSource("films.csv", FILMS);
  expect(facts.filter((fact) => fact.startsWith("Heat"))).toEqual([
    "Heat director (Michael Mann:Person)",
    "Heat stars (Al Pacino:Person)",
    "Heat stars (Val Kilmer:Person)",
    "Heat genres (Crime:Genre)",
    "Heat genres (Drama:Genre)",
    "Heat = 盗火线",
    'Heat url "https://example.org/1"',
    'Heat plot "A thief is hunted."',
  ]);
});

test("gives one type to columns that name the same things", async () => {
  const { decisions } = await readSource(
    "flights.csv",
    "name,origin,destination,carrier\nA1,Oslo,Rome,Sas\nA2,Rome,Oslo,Sas\nA3,Bern,Rome,Swiss",
  );
  expect(Object.values(decisions.columns ?? {}).map(({ type }) => type)).toEqual([
    undefined,
    "Origin",
    "Origin",
    "Carrier",
  ]);
});

test("finds references to the file's own records, but not in numbers that merely fall among the ids", async () => {
  const { facts } = await readSource(
    "staff.csv",
    "id,name,manager_id,buddy,level,team_id\n1,Ada,,Cy,2,1\n2,Bob,1,Ada,1,1\n3,Cy,1,Ada,3,2",
  );
  expect(facts.filter((fact) => fact.startsWith("Bob"))).toEqual([
    "Bob manager (1:Staff#1)",
    "Bob buddy (Ada:Staff)",
    "Bob level 1",
    "Bob team (1:Team#1)",
  ]);
});

test("joins a name that is in parts, and leaves a comma in a name alone", async () => {
  const { facts } = await readSource(
    "a.csv",
    'First name,Last name,Office\nAda,Lovelace,"Portland, Oregon"\nAlan,Turing,"Salem, Oregon"\nBo,Li,"Salem, Oregon"',
  );
  expect(facts[0]).toBe("Ada Lovelace Office (Portland, Oregon:Office)");
});

describe("a repeated name with no id", () => {
  const NAMESAKES = "title,year\nDune,1984\nDUNE,2021\nHeat,1995\nHeat,1995";

  test("is several entities where the rows differ, whatever their order", async () => {
    const ids = (await records("films.csv", NAMESAKES)).map(({ id }) => id);
    expect(new Set(ids).size).toBe(3);
    expect(ids.slice(2)).toEqual([undefined, undefined]);
    expect((await records("films.csv", "title,year\nDune,2021\nDune,1984")).map(({ id }) => id)).toEqual([
      ids[1],
      ids[0],
    ]);
  });

  test("is one entity when the mapping says so", async () => {
    expect((await records("films.csv", NAMESAKES, { mapping: { repeatedNames: "merge" } })).some(({ id }) => id)).toBe(
      false,
    );
  });

  test("is one entity, with a note, in a file that lists a value a row", async () => {
    const { decisions } = await readSource(
      "cast.csv",
      "film,actor\nHeat,Pacino\nHeat,De Niro\nRonin,De Niro\nRonin,Reno",
    );
    expect(decisions).toMatchObject({
      type: "Film",
      repeatedNames: "merge",
      notes: [expect.stringContaining("repeatedNames")],
    });
  });
});

test("skips a row whose id belongs to another name", async () => {
  const { badRows } = await readSource("a.csv", "id,name\n1,Ada\n2,Bob\n3,Cy\n4,Di\n5,Ed\n2,Flo");
  expect(badRows).toEqual([{ file: "a.csv", line: 7, cause: 'the id 2 already belongs to "Bob" (line 3)' }]);
});

describe("a mapping", () => {
  test("overrules what was worked out", async () => {
    const mapping = parseMapping({
      type: "Movie",
      columns: { Director: { type: "Maker", predicate: "made_by" }, genres: "string", url: "skip" },
    });
    const { facts, statements } = await readSource("films.csv", FILMS, { mapping });
    expect(statements[0]?.subject.type).toBe("Movie");
    expect(facts).toEqual(expect.arrayContaining(["Heat made_by (Michael Mann:Maker)", 'Heat genres "Crime, Drama"']));
    expect(facts.join()).not.toContain("url");
  });

  test("copied from the decisions changes nothing", async () => {
    const first = await readSource("films.csv", FILMS);
    expect(await readSource("films.csv", FILMS, { mapping: parseMapping(JSON.stringify(first.decisions)) })).toEqual(
      first,
    );
  });

  test("is refused for an unknown column or role", async () => {
    await expect(readSource("films.csv", FILMS, { mapping: { columns: { titel: { as: "name" } } } })).rejects.toThrow(
      /"titel".*"title"/,
    );
    expect(() => parseMapping({ columns: { title: "nmae" } })).toThrow("columns.title");
  });
});
