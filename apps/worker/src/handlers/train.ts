import { rm } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "#infra";
import { DOWNLOADS, type Handler } from "#jobs";
import { trainParser } from "#training";
import { trainParameters } from "../../../operations/src/jobs/parameters.js";
import { bundleArchive } from "../../../operations/src/jobs/submissions.js";
import { trainOnFiles } from "../../../operations/src/train-on-files.js";
import { unpackBundle, type Workshop } from "../workshop.js";

/** One step. Its folder outlives a failure, so a retry on the same machine goes on from the checkpoint. */
export function trainHandler({ graph }: Workshop): Handler {
  return {
    async finish(context) {
      const { job, work, results, report } = context;
      const { recipe, fromGraph, ...parameters } = trainParameters.parse(job.parameters);
      const folder = join(cacheFolder, "training", job.id);
      const from = await unpackBundle(context, folder);
      const [files, [dev]] = [await work.unpack("inputs", folder), await work.unpack("dev", folder)];
      const options = { ...parameters, from, out: join(folder, "bundle"), log: report };
      const { bundle, scores } =
        recipe === "parser"
          ? await trainParser({ ...options, rows: files[0]?.path })
          : await trainOnFiles({ ...options, files, dev, graph: fromGraph ? graph : undefined });
      await results.pack(DOWNLOADS, bundleArchive(bundle));
      await rm(folder, { recursive: true });
      return { result: { scores } };
    },
  };
}
