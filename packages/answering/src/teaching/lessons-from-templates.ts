import { z } from "zod";
import { AskgraphError, schemaWords } from "#facts";
import { argmax, dot } from "#models";
import type { Answering } from "../answer-question.js";
import type { Problem, TeachReport, TextFile } from "../answer-service.js";
import { type Catalog, type CatalogStep, describePath } from "../catalog.js";
import { MASKED_NAME, MAX_HOPS, questionTerms } from "../parser/index.js";
import { scoreHops } from "../planning/hop-scores.js";
import type { Lesson } from "./lessons.js";
import type { ReadLessons } from "./read-lessons.js";

const templateFile = z.object({
  train: z.record(z.string(), z.array(z.string())),
  predicates: z.record(z.string(), z.string()).default({}),
});
const SLOT = /\{([^{}]+)\}/g;
const NAMES_A_TEMPLATE = 3;

interface Template {
  readonly before: string;
  readonly slot: string;
  readonly after: string;
}

function parseTemplateFile({ name, text }: TextFile): z.infer<typeof templateFile> {
  try {
    return templateFile.parse(JSON.parse(text));
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause).replaceAll("\n", " ") : (cause as Error).message;
    throw new AskgraphError("bad_input", `${name} is not a template file: ${why}`, { cause });
  }
}

/** The steps of a path such as `^actor/director`, or why it is not one. */
function resolvePath(path: string, catalog: Catalog): CatalogStep[] | string {
  const find = (part: string): CatalogStep | undefined => {
    const [inverse, words] = [part.startsWith("^"), schemaWords(part.replace(/^\^/, ""))];
    return catalog.steps.find((step) => (step.mutual || step.inverse === inverse) && schemaWords(step.name) === words);
  };
  // A predicate's own name may hold a slash.
  const parts = find(path.trim()) ? [path.trim()] : path.split("/").map((part) => part.trim());
  const steps = parts.flatMap((part) => find(part) ?? []);
  const unknown = parts.find((part) => !find(part));
  if (unknown !== undefined) {
    return `the graph has no predicate ${unknown}. It has: ${catalog.steps
      .slice(0, 40)
      .map((step) => describePath([step]))
      .join(", ")}`;
  }
  if (steps.length > MAX_HOPS) return `it has more than ${MAX_HOPS} hops`;
  const stuck = steps.findIndex((step, index) => index > 0 && !catalog.after(steps[index - 1] ?? step).has(step.key));
  return stuck < 0 ? steps : `nothing that ${parts[stuck - 1]} leads to has ${parts[stuck]}`;
}

/** The single step that the intent's name and its templates, taken together, ask for. */
async function stepByMeaning(
  intent: string,
  templates: readonly Template[],
  { parser, catalog }: Answering,
): Promise<CatalogStep[]> {
  const named = await parser.encodePredicate({ name: intent });
  const fits: (readonly number[])[] = [];
  for (const { before, after } of templates) {
    const text = before + MASKED_NAME + after;
    const parse = await parser.parse(text);
    if (parse)
      fits.push(
        scoreHops(parse, questionTerms(before + " " + after, undefined), catalog, parser.manifest.temperature).hop(
          1,
          0,
        ),
      );
  }
  const totals = catalog.steps.map(({ index, inverse, predicate }) => {
    const asked = fits.reduce((sum, fit) => sum + (fit[index] ?? 0), 0) / Math.max(1, fits.length);
    return asked + 8 * dot(named.forwards, inverse ? predicate.backwards : predicate.forwards);
  });
  return catalog.steps.slice(argmax(totals), argmax(totals) + 1);
}

export async function lessonsFromTemplates(file: TextFile, answering: Answering): Promise<ReadLessons> {
  const { train, predicates } = parseTemplateFile(file);
  const stray = Object.keys(predicates).find((intent) => !Object.hasOwn(train, intent));
  if (stray !== undefined)
    throw new AskgraphError("bad_input", `${file.name}: "predicates" has the intent ${stray}, and "train" does not.`);
  if (answering.catalog.steps.length === 0)
    throw new AskgraphError("bad_input", "The graph is empty. Import something before teaching.");

  const lessons: Lesson[] = [];
  const skipped: Problem[] = [];
  const intents: TeachReport["intents"][number][] = [];
  for (const [intent, texts] of Object.entries(train)) {
    const templates = texts.flatMap((text): Template[] => {
      const [before = "", slot, after = "", ...more] = text.split(SLOT);
      if (slot !== undefined && more.length === 0) return [{ before, slot, after }];
      skipped.push({ text, cause: "a template needs exactly one {slot}" });
      return [];
    });
    const given = Object.hasOwn(predicates, intent) ? predicates[intent] : undefined;
    const path =
      given === undefined ? await stepByMeaning(intent, templates, answering) : resolvePath(given, answering.catalog);
    if (typeof path === "string")
      throw new AskgraphError("bad_input", `${file.name}: the path of ${intent}, "${given}", is wrong: ${path}.`);
    intents.push({ intent, path: describePath(path), chosenBy: given === undefined ? "meaning" : "file" });

    const keys = path.map(({ key }) => key);
    const bearers = [...answering.entities.values()].filter(({ steps }) => steps.includes(keys[0] ?? ""));
    for (const { before, slot, after } of templates) {
      for (let count = 0; count < NAMES_A_TEMPLATE; count++) {
        const name = (count > 0 && bearers[(lessons.length * 7919) % bearers.length]?.name) || MASKED_NAME;
        const subject = { start: before.length, end: before.length + name.length };
        lessons.push({ text: before + name + after, subject, paths: [keys], intent: { name: intent, slot } });
      }
    }
  }
  const read = Object.values(train).flat().length;
  return { lessons, report: { read, learnt: read - skipped.length, intents, skipped } };
}
