import { draftOf, stateDrafts } from "#extraction";
import type { Statement } from "#facts";
import type { Graph, NewSource } from "#graph";
import { applyAlignment, computeAlignment, editionOf } from "../../../operations/src/alignment.js";
import type { ReadDocument } from "./ingest-batches.js";
import { addToTally, emptyTally, type IngestReport, type Tally } from "./ingest-report.js";

export interface DocumentSource {
  readonly name: string;
  /** From the position of each of its files to the file's name. */
  readonly files: ReadonlyMap<number, string>;
}

/** Loads each source with the facts of its files' documents, which come in the order of the files. */
export async function publishDocuments(
  graph: Graph,
  sources: readonly DocumentSource[],
  documents: AsyncIterator<ReadDocument, void>,
  report: (activity: string) => void,
): Promise<IngestReport> {
  const before = await computeAlignment(graph);
  const state = stateDrafts(before);
  const [total, tallies, terms] = [emptyTally(), new Map<string, Tally>(), new Set<string>()];
  let next = await documents.next();

  async function* statementsOf({ name, files }: DocumentSource): AsyncGenerator<Statement[]> {
    const [tally, lastFile] = [emptyTally(), [...files.keys()].at(-1) ?? -1];
    tallies.set(name, tally);
    for (; !next.done && next.value.file <= lastFile; next = await documents.next()) {
      const { file, id, row, model, facts, pagesWithoutText } = next.value;
      if (!files.has(file)) continue;
      for (const own of [tally, total]) addToTally(own, facts, pagesWithoutText);
      report(`Writing facts: ${total.facts}`);
      const within = {
        row,
        sheet: files.size > 1 ? files.get(file) : undefined,
        document: row === undefined ? undefined : String(id),
        model,
      };
      yield facts.triples.map((triple) => {
        terms.add(triple.predicate).add(triple.subjectType).add(triple.objectType);
        return state(draftOf(triple), {
          ...within,
          page: triple.page,
          sentence: triple.sentence,
          confidence: triple.confidence,
        });
      });
    }
  }

  const loads = sources.map((source): NewSource => ({ name: source.name, statements: statementsOf(source) }));
  const reports = await graph.loadSources(loads, { edition: editionOf(before) });
  const { predicates, types } = await applyAlignment(graph);
  return {
    ...total,
    sources: reports.map((own) => ({ ...(tallies.get(own.name) ?? emptyTally()), ...own })),
    alignment: {
      predicates: predicates.filter(({ extracted }) => terms.has(extracted)),
      types: types.filter(({ type }) => terms.has(type)),
    },
  };
}
