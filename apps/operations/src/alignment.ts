import { hash } from "node:crypto";
import {
  type Alignment,
  alignPredicates,
  alignTypes,
  type Draft,
  type Likeness,
  NO_ALIGNMENT,
  overrules as overrulesSchema,
  type Overrules,
  readExtractorManifest,
  stateDrafts,
  Survey,
} from "#extraction";
import type { Statement } from "#facts";
import type { Graph } from "#graph";
import { dot } from "#models";

const OVERRULES = "alignment";
/** The facts that the alignment is judged on are a sample, the same whatever order the sources came in. */
const SAMPLE = { chunksOfImport: 8, extractedSources: 2000, chunksOfExtraction: 1 };
const TYPES = ["PER", "ORG", "LOC", "MISC"];

let latest: { state: string; alignment: Alignment } | undefined;
let likeness: Promise<Likeness> | undefined;

/** By the shipped parser's vectors, so that it is the same on every server. */
async function openLikeness(): Promise<Likeness> {
  const parser = await (await import("#answering")).openParser();
  return async (a, b) => {
    const [first, second] = [await parser.encodePredicate({ name: a }), await parser.encodePredicate({ name: b })];
    return [dot(first.forwards, second.forwards), dot(first.forwards, second.backwards)];
  };
}

async function readStatements(graph: Graph, names: readonly string[], mostChunks: number): Promise<Statement[]> {
  const sources = new Map<string, (readonly Statement[])[]>(names.map((name) => [name, []]));
  for await (const { name, statements } of graph.statementsOf(names, mostChunks)) {
    for await (const batch of statements) sources.get(name)?.push(batch);
  }
  return [...sources.values()].flat(2);
}

function decodeOverrules(bytes: Uint8Array | undefined): Overrules {
  return bytes ? overrulesSchema.parse(JSON.parse(Buffer.from(bytes).toString())) : [];
}

export async function readOverrules(graph: Graph): Promise<Overrules> {
  return decodeOverrules(await graph.shared.read(OVERRULES));
}

export function changeOverrules(graph: Graph, change: (current: Overrules) => Overrules): Promise<void> {
  return graph.shared.update(OVERRULES, (bytes) =>
    Promise.resolve(Buffer.from(JSON.stringify(change(decodeOverrules(bytes))))),
  );
}

export interface Vocabulary {
  readonly survey: Survey;
  readonly drafts: readonly Draft[];
  readonly relations: Parameters<typeof alignPredicates>[0];
  readonly types: readonly string[];
}

/** The terms of both sides. Without imported facts there is nothing to align with, and the drafts are not read. */
export async function readVocabulary(graph: Graph): Promise<Vocabulary> {
  const sources = await graph.sources();
  const names = (extracted: boolean): string[] =>
    sources.filter(({ edition }) => (edition !== undefined) === extracted).map(({ name }) => name);
  // An export that was imported holds extracted facts too.
  const imported = (await readStatements(graph, names(false), SAMPLE.chunksOfImport)).filter(
    ({ place }) => place.model === undefined,
  );
  const stride = Math.ceil(names(true).length / SAMPLE.extractedSources);
  const sampled = imported.length === 0 ? [] : names(true).filter((_, index) => index % stride === 0);
  const drafts = (await readStatements(graph, sampled, SAMPLE.chunksOfExtraction)).map(({ draft }) => draft as Draft);

  const relations = new Map((await readExtractorManifest()).relations.map((relation) => [relation.name, relation]));
  for (const [, , name] of drafts) if (!relations.has(name)) relations.set(name, { name, otherNames: [] });
  const types = new Set([...TYPES, ...drafts.flatMap((draft) => (draft[5] ? [draft[1]] : [draft[1], draft[4]]))]);
  return { survey: new Survey(imported), drafts, relations: [...relations.values()], types: [...types] };
}

/** A function of the sources and the overrules alone. */
export async function computeAlignment(graph: Graph): Promise<Alignment> {
  const state = `${await graph.revision()} ${await graph.shared.version(OVERRULES)}`;
  if (latest?.state !== state) latest = { state, alignment: await alignAnew(graph) };
  return latest.alignment;
}

async function alignAnew(graph: Graph): Promise<Alignment> {
  const { relations, types, ...facts } = await readVocabulary(graph);
  if (facts.survey.predicates.size + facts.survey.types.size === 0) return NO_ALIGNMENT;
  const evidence = { ...facts, overrules: await readOverrules(graph), likeness: await (likeness ??= openLikeness()) };
  return { predicates: await alignPredicates(relations, evidence), types: await alignTypes(types, evidence) };
}

/** Equal for alignments that have the same effect. */
export function editionOf({ predicates, types }: Alignment): string {
  const effect = [
    predicates.map(({ extracted, imported, inverse, holds }) => [extracted, imported, inverse, holds]),
    types.flatMap(({ type, unlike }) => (unlike.length > 0 ? [[type, unlike]] : [])),
  ];
  return hash("sha256", JSON.stringify(effect)).slice(0, 12);
}

/** Puts every extracted fact in the terms that the sources call for now. */
export async function applyAlignment(graph: Graph): Promise<Alignment> {
  for (;;) {
    const revision = await graph.revision();
    const alignment = await computeAlignment(graph);
    const state = stateDrafts(alignment);
    const revised = await graph.reviseSources(editionOf(alignment), ({ draft, place }) => state(draft as Draft, place));
    // Another writer may have changed the sources meanwhile, and this alignment must not be the last word then.
    if (revised.length === 0 || (await graph.revision()) === revision) return alignment;
  }
}
