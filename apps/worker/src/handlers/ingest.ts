import type { Failure, Handler } from "#jobs";
import { ingestParameters } from "../../../operations/src/jobs/parameters.js";
import { readSentences } from "../../../operations/src/read-sentences.js";
import { inTemporaryFolder, type Workshop } from "../workshop.js";
import { type BatchOutput, type Part, readDocumentFacts, writeBatches } from "./ingest-batches.js";
import { claimSources, OVERTAKEN, readSourceList } from "./job-sources.js";
import { type DocumentSource, publishDocuments } from "./publish-documents.js";

interface Unread {
  readonly failures: Failure[];
  /** The positions of the files that failed whole. */
  readonly files: number[];
}

const KEPT_OLD = "It was left as it was, since one of its files cannot be read.";

/** Only the last step writes to the graph, so the graph does not depend on who read which batch. */
export function ingestHandler(workshop: Workshop): Handler {
  const { graph } = workshop;
  return {
    split: ({ job, work }) =>
      inTemporaryFolder(async (folder) => {
        const unread: Unread = { failures: [], files: [] };
        const documents = readSentences(await work.unpack("inputs", folder), {
          ...ingestParameters.parse(job.parameters),
          onFailure(failure, file) {
            unread.failures.push(failure);
            if (file !== undefined) unread.files.push(file);
          },
        });
        const batches = await writeBatches(work, documents);
        await work.write("unread", unread);
        return batches;
      }),

    async batch(context, index) {
      const [parts, { read, manifest }] = await Promise.all([
        context.work.read<Part[]>(`batch-${index}`),
        workshop.extractor(context),
      ]);
      const readings = await workshop.onDevice(() =>
        read(parts.flatMap(({ sentences }) => sentences.map(({ text }) => text))),
      );
      const { id, relations, thresholds } = manifest;
      await context.work.write(`output-${index}`, {
        model: { id, relations, thresholds },
        readings,
      } satisfies BatchOutput);
    },

    async finish({ job, work, report }) {
      const { failures, files } = await work.read<Unread>("unread");
      const unread = new Set(files);
      const inputs = [...(await work.files("inputs")).map(({ name }) => name).entries()];
      const known = new Set((await graph.sources()).map(({ name }) => name));
      const readable = (await readSourceList(work)).flatMap(({ name, files: count }): DocumentSource[] => {
        const own = new Map(inputs.splice(0, count).filter(([file]) => !unread.has(file)));
        // Replacing it would lose the facts of the file that failed.
        const isKept = own.size > 0 && own.size < count && known.has(name);
        if (isKept) failures.push({ item: name, cause: KEPT_OLD });
        return own.size === 0 || isKept ? [] : [{ name, files: own }];
      });
      const overtaken = await claimSources(
        graph,
        job,
        readable.map(({ name }) => name),
      );
      for (const { name } of readable) if (overtaken.has(name)) failures.push({ item: name, cause: OVERTAKEN });
      const sources = readable.filter(({ name }) => !overtaken.has(name));
      return {
        result: await publishDocuments(graph, sources, readDocumentFacts(work, job.batches ?? 0), report),
        failures,
      };
    },
  };
}
