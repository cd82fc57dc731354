import { readText } from "#readers";
import { intentGroup, intentGroups, intentsOf, parseIntentRows } from "../data/intent-rows.js";
import { PUBLIC_SETS, readPublicData } from "../data/public-data.js";
import { generatedGroups } from "../generator/generated-groups.js";
import { inLanguage } from "../generator/hop-slots.js";
import { readSchemas } from "../generator/schema.js";
import { Random } from "../random.js";
import type { Group, GroupSource } from "./example.js";

export const HELD_OUT = "generated, on held-out schemas";
const HELD_OUT_SCHEMAS = [
  "banks-and-funds",
  "conferences-and-events",
  "politicians-and-parties",
  "minerals-and-mines",
  "pets-and-vets",
];

/** What a run learns from and is scored on. */
export interface Curriculum {
  /** The groups of one step. They depend on `random` alone, so a resumed run sees what an unbroken one would. */
  groups(random: Random): Group[];
  readonly dev: Readonly<Record<string, readonly Group[]>>;
  /** Each data set with its licence. */
  readonly credits: readonly string[];
  corpus(): Promise<string[]>;
}

export async function readCurriculum(files: { data?: string; rows?: string }, devGroups: number): Promise<Curriculum> {
  const rows = files.rows === undefined ? [] : parseIntentRows({ name: files.rows, text: await readText(files.rows) });
  const real = files.data === undefined ? undefined : await readPublicData(files.data);
  const schemas = readSchemas();
  const examples = schemas.flatMap(({ hops }) => hops.flatMap(({ source }) => source.examples));
  const names = real?.names ?? { english: inLanguage(examples, "english"), chinese: inLanguage(examples, "chinese") };
  const [generated, heldOut] = [false, true].map((held) =>
    generatedGroups(
      schemas.filter(({ name }) => HELD_OUT_SCHEMAS.includes(name) === held),
      names,
    ),
  ) as [GroupSource, GroupSource];

  const sources: GroupSource[] = [generated, generated];
  const dev: Record<string, readonly Group[]> = {
    [HELD_OUT]: Array.from({ length: devGroups }, (_, seed) => heldOut(new Random(seed))),
    ...real?.dev,
  };
  if (real) {
    const { nlpcc, freebase, wikidata } = real.sources;
    sources.push(generated, nlpcc, (random) => (random.chance(0.45) ? freebase : wikidata)(random));
  }
  if (rows.length > 0) {
    const shuffled = new Random(1).shuffle(rows);
    const held = Math.min(200, Math.floor(rows.length / 10));
    sources.push(intentGroups(shuffled.slice(held)));
    if (held > 0) dev["your rows, held out"] = [intentGroup(shuffled.slice(0, held), intentsOf(rows))];
  }
  const groups = (random: Random): Group[] => sources.map((source) => source(random));
  return {
    groups,
    dev,
    credits: [
      "Questions generated from askgraph's own model-written schemas",
      ...(real ? PUBLIC_SETS : []),
      ...(rows.length > 0 ? [`${rows.length} rows of the user's own`] : []),
    ],
    async corpus() {
      const sample = Array.from({ length: 300 }, (_, seed) => groups(new Random(seed))).flat();
      return [
        ...sample.flatMap(({ examples }) => examples.map(({ text }) => text)),
        ...schemas.flatMap(({ hops }) => hops.map(({ relation }) => Object.values(relation).join(" "))),
        ...((await real?.corpus()) ?? []),
      ];
    },
  };
}
