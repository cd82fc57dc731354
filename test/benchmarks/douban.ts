import { z } from "zod";
import type { Reply } from "#answering";
import { dataFile, Random, readJson } from "#training";
import { type Bench, KnowledgeBase } from "./knowledge-base.js";

const FILMS = "qa/douban/dbmovies.json";
const PREDICATES: Record<string, string> = {
  豆瓣评分: "rate",
  演员有谁: "actor",
  演员的作品有什么: "^actor",
  电影类型是什么: "category",
  电影语言是什么: "language",
  电影上映时间是什么: "showtime",
};
const EXAMPLE = "大话西游之大圣娶亲是最近刚上的电影吗";

const templates = z.record(z.string(), z.array(z.string()));
const values = z
  .union([z.array(z.string()), z.number(), z.null()])
  .transform((value) => [value ?? []].flat().map(String));
const film = z.object({
  title: z.string(),
  rate: values,
  actor: values,
  category: values,
  language: values,
  showtime: values,
});
type Film = z.infer<typeof film>;
type Templates = z.infer<typeof templates>;

/** For each predicate, the names that only one film bears, or the actors, with their answers. */
function answersByName(films: readonly Film[], predicate: string): [string, string[]][] {
  const answers = new Map<string, string[]>();
  if (predicate === "^actor") {
    for (const { title, actor } of films)
      for (const name of actor) answers.set(name, [...(answers.get(name) ?? []), title]);
  } else {
    const seen = new Set<string>();
    for (const { title, ...facts } of films) {
      answers.set(title, seen.has(title) ? [] : facts[predicate as keyof typeof facts]);
      seen.add(title);
    }
  }
  return [...answers].filter(([name, own]) => name.trim() && own.some((answer) => answer.trim()));
}

function questions(films: readonly Film[], asked: Templates, count: number): string[] {
  const random = new Random(1);
  const forms = Object.entries(asked).flatMap(([intent, texts]) =>
    texts.map((text) => ({ text, names: answersByName(films, PREDICATES[intent] ?? "") })),
  );
  return Array.from({ length: count }, () => {
    const { text, names } = random.pick(forms);
    const [name, answers] = random.pick(names);
    return `${text.replace(/\{\w+\}/, () => name)}\t${answers.join("|")}`;
  });
}

/** Development leaves out a third of the train templates at a time, since the dev templates are the test. */
export async function douban({ data, dev, report }: Bench): Promise<void> {
  const films = z.array(film).parse(await readJson(data, FILMS));
  const file = z
    .object({ train: templates, dev: templates })
    .parse(await readJson(data, "qa/douban/templates/text_templates.txt"));
  const third = (fold: number, inside: boolean): Templates =>
    Object.fromEntries(
      Object.entries(file.train).map(([intent, texts]) => [
        intent,
        texts.filter((_, index) => (index % 3 === fold) === inside),
      ]),
    );
  const splits = dev ? [0, 1, 2].map((fold) => ({ train: third(fold, false), dev: third(fold, true) })) : [file];

  await KnowledgeBase.use(async (base) => {
    report("Douban, import", `${(await base.run("import", dataFile(data, FILMS))).seconds} s`);
    for (const split of splits) {
      await base.run("teach", "--forget");
      await base.run(
        "teach",
        await base.file("templates.json", [JSON.stringify({ train: split.train, predicates: PREDICATES })]),
      );
      report("Douban, taught", await base.evaluate(questions(films, split.dev, 1000)));
    }
    const { text, predicate, subject, response } = JSON.parse((await base.run("ask", EXAMPLE)).output) as Reply;
    report("Douban, example", JSON.stringify({ text, predicate, subject, response }));
  });
}
