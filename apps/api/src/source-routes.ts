import { pipeline } from "node:stream/promises";
import type { Express } from "express";
import { parseMapping } from "#readers";
import { addAliases } from "../../operations/src/add-aliases.js";
import { exportLines } from "../../operations/src/export-lines.js";
import { importFiles } from "../../operations/src/import-files.js";
import { realign } from "../../operations/src/realign.js";
import type { Backend } from "./backend.js";
import { aliasRequest, importParameters, jsonBody } from "./requests.js";
import { withUpload } from "./uploads.js";

export function addSourceRoutes(app: Express, { graph, refresh }: Backend): void {
  app.post("/import", async (request, response) => {
    const { filename, source = filename, encoding, mapping } = importParameters.parse(request.query);
    const options = { encoding, mapping: mapping === undefined ? undefined : parseMapping(mapping) };
    const report = await withUpload(request, (path) => importFiles(graph, source, [{ path, name: filename }], options));
    await realign(graph);
    await refresh();
    response.json(report);
  });

  app.post("/aliases", jsonBody, async (request, response) => {
    const { name, aliases } = aliasRequest.parse(request.body);
    const sources = await addAliases(graph, name, aliases);
    await refresh();
    response.json({ sources });
  });

  app.get("/sources", async (_request, response) => {
    response.json({ sources: await graph.sources() });
  });

  app.delete("/sources/:name", async (request, response) => {
    const removed = await graph.removeSource(request.params.name);
    await realign(graph);
    await refresh();
    response.json(removed);
  });

  app.get("/export", async (_request, response) => {
    // Once the stream has begun, a fault can only cut it off.
    await graph.ping();
    await pipeline(exportLines(graph), response.type("application/x-ndjson; charset=utf-8"));
  });
}
