import type { Express } from "express";
import type { Extractor } from "#extraction";
import type { Failure } from "#jobs";
import type { Backend } from "./backend.js";
import { HttpError } from "./problem.js";
import { extractQuery, jsonBody, overruleRequest } from "./requests.js";
import { LARGEST_TEXT, withUpload } from "./uploads.js";

// The extractor's code and weights are loaded on first use, which spares a server that only answers questions.

export function addExtractionRoutes(app: Express, { graph, refresh, extractorBundle }: Backend): void {
  let extractor: Extractor | undefined;

  app.post("/extract", async (request, response) => {
    const { filename, encoding } = extractQuery.parse(request.query);
    const { extractFiles } = await import("../../operations/src/extract-files.js");
    const own = (extractor ??= await (await import("#extraction")).openExtractor(extractorBundle));
    const [documents, failures] = [[] as unknown[], [] as Failure[]];
    const options = { encoding, onFailure: (failure: Failure) => failures.push(failure) };
    const read = async (path: string): Promise<void> => {
      for await (const document of extractFiles([{ name: filename, path }], own, options)) {
        if (response.closed) return;
        documents.push(document);
      }
    };
    await withUpload(request, read, LARGEST_TEXT);
    const unread = failures.find(({ line }) => line === undefined);
    if (unread) throw new HttpError(400, unread.cause);
    response.json({ documents, failures });
  });

  app.get("/extract/schema", async (_request, response) => {
    response.json(await (await import("../../operations/src/extractor-schema.js")).extractorSchema(extractorBundle));
  });

  app.get("/alignment", async (_request, response) => {
    response.json(await (await import("../../operations/src/alignment.js")).computeAlignment(graph));
  });

  async function overrule(extracted: string, targets: readonly string[] | undefined): Promise<object> {
    const alignment = await (
      await import("../../operations/src/overrule-alignment.js")
    ).overruleAlignment(graph, extracted, targets);
    await refresh();
    return alignment;
  }

  app.put("/alignment/:extracted", jsonBody, async (request, response) => {
    response.json(await overrule(request.params.extracted, overruleRequest.parse(request.body).imported));
  });

  app.delete("/alignment/:extracted", async (request, response) => {
    response.json(await overrule(request.params.extracted, undefined));
  });
}
