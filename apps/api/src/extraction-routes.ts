import type { Extractor } from "#extraction";
import type { Failure } from "#jobs";
import type { Backend } from "./backend.js";
import { refuseUnread } from "./problem.js";
import { extractQuery, overruleRequest } from "./requests.js";
import type { Routes } from "./routes.js";
import { LARGEST_TEXT, withUpload } from "./uploads.js";

// The extractor's code and weights are loaded on first use, which spares a server that only answers questions.

export function addExtractionRoutes(routes: Routes, { graph, refresh, extractorBundle }: Backend): void {
  let extractor: Extractor | undefined;

  routes.add(
    "POST /extract",
    { summary: "The facts in a document, which are not stored", query: extractQuery, upload: true },
    async ({ request, response, query }) => {
      const { extractFiles } = await import("../../operations/src/extract-files.js");
      const own = (extractor ??= await (await import("#extraction")).openExtractor(extractorBundle));
      const [documents, failures] = [[] as unknown[], [] as Failure[]];
      const options = { encoding: query.encoding, onFailure: (failure: Failure) => failures.push(failure) };
      const read = async (path: string): Promise<void> => {
        for await (const document of extractFiles([{ name: query.filename, path }], own, options)) {
          if (response.closed) return;
          documents.push(document);
        }
      };
      await withUpload(request, read, LARGEST_TEXT);
      refuseUnread(failures);
      return { documents, failures };
    },
  );

  routes.add("GET /extract/schema", { summary: "The extractor's types and relations" }, async () =>
    (await import("../../operations/src/extractor-schema.js")).extractorSchema(extractorBundle),
  );

  routes.add("GET /alignment", { summary: "How extracted relations and types join imported ones" }, async () =>
    (await import("../../operations/src/alignment.js")).computeAlignment(graph),
  );

  async function overrule(extracted: string, targets: readonly string[] | undefined): Promise<object> {
    const alignment = await (
      await import("../../operations/src/overrule-alignment.js")
    ).overruleAlignment(graph, extracted, targets);
    await refresh();
    return alignment;
  }

  routes.add(
    "PUT /alignment/:extracted",
    { summary: "Overrule the alignment of a relation or type", body: overruleRequest },
    ({ part, body }) => overrule(part("extracted"), body.imported),
  );
  routes.add("DELETE /alignment/:extracted", { summary: "Drop an overrule" }, ({ part }) =>
    overrule(part("extracted"), undefined),
  );
}
