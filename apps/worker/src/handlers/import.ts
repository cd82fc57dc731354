import { AskgraphError } from "#facts";
import type { Failure, Handler } from "#jobs";
import { parseMapping } from "#readers";
import { importFiles, type ImportReport } from "../../../operations/src/import-files.js";
import { importParameters } from "../../../operations/src/jobs/parameters.js";
import { realign } from "../../../operations/src/realign.js";
import { inTemporaryFolder, type Workshop } from "../workshop.js";
import { claimSources, OVERTAKEN, readSourceList } from "./job-sources.js";

/** One step, since the graph has one writer. It stages and publishes in chunks of its own. */
export function importHandler({ graph }: Workshop): Handler {
  return {
    finish: ({ job, work, report }) =>
      inTemporaryFolder(async (folder) => {
        const { encoding, mapping } = importParameters.parse(job.parameters);
        const [inputs, list] = [await work.unpack("inputs", folder), await readSourceList(work)];
        const overtaken = await claimSources(
          graph,
          job,
          list.map(({ name }) => name),
        );
        const [sources, failures] = [[] as ImportReport[], [] as Failure[]];
        for (const { name, files } of list) {
          const own = inputs.splice(0, files);
          try {
            if (overtaken.has(name)) throw new AskgraphError("bad_input", OVERTAKEN);
            const loaded = await importFiles(graph, name, own, {
              encoding,
              mapping: mapping === undefined ? undefined : parseMapping(mapping),
              onProgress: ({ stage, done }) => report(`${name}: ${stage}, ${done} statements`),
            });
            sources.push(loaded);
            failures.push(...loaded.badRows.map(({ file, line, cause }) => ({ item: file, line, cause })));
          } catch (error) {
            if (!(error instanceof AskgraphError && error.code === "bad_input")) throw error;
            failures.push({ item: name, cause: error.message });
          }
        }
        await realign(graph);
        return { result: { sources }, failures };
      }),
  };
}
