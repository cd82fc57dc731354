import { dataFile, Random, readTable } from "#training";
import { type Bench, KnowledgeBase } from "./knowledge-base.js";

export async function pathquestion({ data, dev, report }: Bench): Promise<void> {
  for (const set of ["2H", "3H"]) {
    const rows = await readTable(data, `qa/pathquestion/PQ-${set}.txt`);
    const lines = new Random(1).shuffle(rows).map(([question, answers = ""]) => {
      // The cell is `first(first/second/)`, and a name may hold brackets of its own.
      const opening = [...answers.matchAll(/\(/g)].find(({ index }) =>
        answers.slice(index).includes(`${answers.slice(0, index)}/`),
      );
      return `${question}\t${answers.slice((opening?.index ?? 0) + 1, -2).replaceAll("/", "|")}`;
    });
    const [eighty, ninety] = [0.8, 0.9].map((share) => Math.round(share * lines.length));
    const asked = dev ? lines.slice(eighty, ninety) : lines.slice(ninety);
    await KnowledgeBase.use(async (base) => {
      await base.run("import", dataFile(data, `qa/pathquestion/${set}-kb.txt`));
      report(`PathQuestion ${set}, untaught`, await base.evaluate(asked));
      await base.run("teach", await base.file("lessons.txt", lines.slice(0, eighty)));
      report(`PathQuestion ${set}, taught`, await base.evaluate(asked));
    });
  }
}
