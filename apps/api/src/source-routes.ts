import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { parseMapping } from "#readers";
import { addAliases } from "../../operations/src/add-aliases.js";
import { exportLines } from "../../operations/src/export-lines.js";
import { importFiles } from "../../operations/src/import-files.js";
import { realign } from "../../operations/src/realign.js";
import type { Backend } from "./backend.js";
import { sourceReply } from "./replies.js";
import { aliasRequest, importParameters } from "./requests.js";
import type { Routes } from "./routes.js";
import { withUpload } from "./uploads.js";

const sourcesReply = z.object({ sources: z.array(sourceReply) });

export function addSourceRoutes(routes: Routes, { graph, refresh }: Backend): void {
  async function changed<T>(change: Promise<T>): Promise<T> {
    const result = await change;
    await realign(graph);
    await refresh();
    return result;
  }

  routes.add(
    "POST /import",
    { summary: "Load a table, records, triples or RDF", query: importParameters, upload: true, reply: sourceReply },
    ({ request, query }) => {
      const { filename, source = filename, encoding, mapping } = query;
      const options = { encoding, mapping: mapping === undefined ? undefined : parseMapping(mapping) };
      return changed(withUpload(request, (path) => importFiles(graph, source, [{ path, name: filename }], options)));
    },
  );

  routes.add(
    "POST /aliases",
    { summary: "Give an entity other names", body: aliasRequest, reply: sourcesReply },
    async ({ body }) => ({
      sources: await changed(addAliases(graph, body.name, body.aliases)),
    }),
  );

  routes.add("GET /sources", { summary: "List the sources", reply: sourcesReply }, async () => ({
    sources: await graph.sources(),
  }));

  routes.add("DELETE /sources/:name", { summary: "Remove a source", reply: sourceReply }, ({ part }) =>
    changed(graph.removeSource(part("name"))),
  );

  routes.add(
    "GET /export",
    { summary: "Every fact, as JSON Lines", reply: "application/x-ndjson" },
    async ({ response }) => {
      // Once the stream has begun, a fault can only cut it off.
      await graph.ping();
      await pipeline(exportLines(graph), response.type("application/x-ndjson; charset=utf-8"));
    },
  );
}
