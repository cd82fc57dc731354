import { openExtractor } from "#extraction";
import {
  addTypo,
  changeCase,
  COMPLETE,
  docredSentences,
  HELD_OUT,
  type LabelledText,
  namesByRole,
  Random,
  readDocred,
  scoreLabelled,
  swapNames,
} from "#training";
import { type Bench, percent } from "./knowledge-base.js";

/** Strict entity F1 on the first documents of Re-DocRED, as they are and after each kind of change. */
export async function robustness({ data, dev, report }: Bench): Promise<void> {
  const documents = await readDocred(data, `re-docred/${dev ? "dev" : "test"}_revised`);
  const sentencesOf = (some: typeof documents): LabelledText[] =>
    some.flatMap((own) => docredSentences(own, COMPLETE, true));
  const [clean, names, random] = [
    sentencesOf(documents.slice(0, HELD_OUT.documents)),
    namesByRole(sentencesOf(documents)),
    new Random(1),
  ];
  const changes: Record<string, (text: LabelledText) => LabelledText> = {
    "as written": (text) => text,
    "three typos": (text) => addTypo(addTypo(addTypo(text, random), random), random),
    "lower case": (text) => changeCase(text, "lower"),
    "upper case": (text) => changeCase(text, "upper"),
    "names swapped": (text) => swapNames(text, names, 1, random),
  };
  const { read } = await openExtractor();
  for (const [name, change] of Object.entries(changes)) {
    const texts = clean.map(change);
    report(
      `entity F1, ${name}`,
      percent(scoreLabelled(texts, await read(texts.map(({ text }) => text)), () => 1).entities.f1),
    );
  }
}
