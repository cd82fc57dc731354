import { openParser } from "#answering";
import {
  characterJaccard,
  hopsRight,
  nearestPredicates,
  nlpccGroup,
  parseGroups,
  readNlpcc,
  share,
  splitNlpcc,
} from "#training";
import { type Bench, percent } from "./knowledge-base.js";

/** The parser alone, with no graph: its subject, and the gold predicate against the 19 most like it. */
export async function nlpcc({ data, dev, report }: Bench): Promise<void> {
  const [train, test] = [await readNlpcc(data, "train"), await readNlpcc(data, "test")];
  const questions = dev ? splitNlpcc(train).dev : test;
  const nearest = nearestPredicates(
    [...train, ...test].map(({ predicate }) => predicate),
    19,
  );
  const groups = questions.map((question) => nlpccGroup(question, nearest(question.predicate)));
  const outcomes = await parseGroups(await openParser(process.env.ASKGRAPH_PARSER), groups);
  // The baseline gets its share of every tie.
  const baseline = questions.map(({ text, predicate }) => {
    const scores = [predicate, ...nearest(predicate)].map((name) => characterJaccard(new Set(text), new Set(name)));
    const best = Math.max(...scores);
    return scores[0] === best ? 1 / scores.filter((score) => score === best).length : 0;
  });
  report(
    "NLPCC, subject exact",
    `${percent(share(outcomes, ({ subjectExact }) => subjectExact))} of ${questions.length}`,
  );
  report("NLPCC, predicate first of 20", percent(share(outcomes, hopsRight)));
  report("NLPCC, the same by Jaccard", percent(baseline.reduce((sum, credit) => sum + credit) / baseline.length));
}
