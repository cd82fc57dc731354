import { type Extractor, unwrap } from "#extraction";
import { AskgraphError, groupBy, hasChinese } from "#facts";
import type { ExportedFact } from "#graph";
import { Random } from "../random.js";
import type { Course } from "./course.js";
import { readWrittenProse } from "./data/written-prose.js";
import { FactLabeller } from "./label-from-facts.js";
import { labelledCourse } from "./labelled-course.js";
import type { LabelledText } from "./labelled-text.js";

const LEAST_SENTENCES = 3;
const MOST_SENTENCES_A_RELATION = 2000;

/** Denials, questions and names that only stand together, in the languages of the user's texts. */
async function unassertedLike(texts: readonly LabelledText[]): Promise<LabelledText[]> {
  const languages = new Set(texts.map(({ text }) => hasChinese(text)));
  const prose = await readWrittenProse("unasserted");
  return prose
    .filter(({ text, facts }) => facts.length === 0 && languages.has(hasChinese(text)))
    .map((own) => ({ ...own, mentions: [] }));
}

/** A course on the predicates of imported facts, labelled by finding those facts in the sentences. */
export async function graphCourse(
  sentences: readonly string[],
  facts: AsyncIterable<ExportedFact>,
  { teacher, epochs, log }: { teacher: Extractor; epochs?: number | undefined; log: (line: string) => void },
): Promise<Course> {
  const labeller = new FactLabeller();
  for await (const fact of facts) labeller.add(fact);
  const random = new Random(0);
  const distinct = random.shuffle([...new Set(sentences.map(unwrap))]);
  const readings = await teacher.read(distinct);
  const all = readings.map((reading, index) => labeller.label(distinct[index] ?? "", reading));

  const byRelation = groupBy(
    all.flatMap((own) => own.facts.map(({ relation }) => ({ relation, own }))),
    ({ relation }) => relation,
  );
  for (const [relation, { length }] of byRelation) {
    log(`${relation}: ${length} labelled sentences${length < LEAST_SENTENCES ? ", too few to learn from" : ""}`);
    if (length < LEAST_SENTENCES) byRelation.delete(relation);
  }
  if (byRelation.size === 0) {
    throw new AskgraphError(
      "bad_input",
      `No imported predicate has both ends of a fact in ${LEAST_SENTENCES} of the ${distinct.length} sentences. Import the facts first, with names as the documents spell them.`,
    );
  }
  const stating = [
    ...new Set(
      [...byRelation.values()].flatMap((own) => own.slice(0, MOST_SENTENCES_A_RELATION).map((each) => each.own)),
    ),
  ];
  const silent = all.filter((own) => own.facts.length === 0 && own.mentions.length > 0).slice(0, 2 * stating.length);
  const texts = [
    ...stating.map((own) => ({ ...own, facts: own.facts.filter(({ relation }) => byRelation.has(relation)) })),
    ...silent,
    ...random.shuffle(await unassertedLike(stating)).slice(0, Math.max(40, stating.length / 2)),
  ];
  return labelledCourse(texts, {
    teacher,
    epochs,
    swap: 0.5,
    credit: `${stating.length} sentences labelled from imported facts`,
  });
}
