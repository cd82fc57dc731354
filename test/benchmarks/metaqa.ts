import { dataFile, Random, readLines } from "#training";
import { type Bench, KnowledgeBase } from "./knowledge-base.js";

export const METAQA_FACTS = "qa/metaqa/kb.txt";
const HOPS = [1, 2, 3];
const HELD_OUT = 1500;

export async function readMetaQa(data: string, hops: number, split: "dev" | "test"): Promise<string[]> {
  const lines = await readLines(data, `qa/metaqa/${hops}-hop/vanilla/qa_${split}.txt`);
  return lines.map((line) => line.replace(/\[([^\t]*)\]/, "$1"));
}

export async function metaqa({ data, dev, report }: Bench): Promise<void> {
  const sets: { hops: number; taught: string[]; asked: string[] }[] = [];
  for (const hops of HOPS) {
    const lines = await readMetaQa(data, hops, "dev");
    const mixed = new Random(1).shuffle(lines);
    const [taught, asked] = dev
      ? [mixed.slice(HELD_OUT), mixed.slice(0, HELD_OUT)]
      : [lines, await readMetaQa(data, hops, "test")];
    sets.push({ hops, taught, asked });
  }
  await KnowledgeBase.use(async (base) => {
    report("MetaQA, import", `${(await base.run("import", dataFile(data, METAQA_FACTS))).seconds} s`);
    for (const { hops, asked } of sets) report(`MetaQA ${hops}-hop, untaught`, await base.evaluate(asked));
    const lessons = sets.flatMap(({ taught }) => taught);
    const { seconds } = await base.run("teach", await base.file("lessons.txt", lessons));
    report("MetaQA, teach", `${seconds} s for ${lessons.length} questions`);
    for (const { hops, asked } of sets) report(`MetaQA ${hops}-hop, taught`, await base.evaluate(asked));
  });
}
