import type { Express } from "express";
import type { Reply } from "#answering";
import { labelledFor } from "../../operations/src/labelled-rows.js";
import type { Backend } from "./backend.js";
import { batchRequest, jsonBody, queryRequest } from "./requests.js";
import { uploadedText } from "./uploads.js";

export function addQuestionRoutes(app: Express, { service, parserBundle, extractorBundle, refresh }: Backend): void {
  app.post("/query", jsonBody, async (request, response) => {
    const { text, limit } = queryRequest.parse(request.body);
    const reply = await service.ask(text, { limit });
    // response.json would also parse the content type and check freshness, on the path where latency counts.
    response.setHeader("Content-Type", "application/json; charset=utf-8").end(JSON.stringify(reply));
  });

  app.post("/query/batch", jsonBody, async (request, response) => {
    const { texts, limit } = batchRequest.parse(request.body);
    const replies: Reply[] = [];
    for await (const reply of service.askAll(texts, { limit })) replies.push(reply);
    response.json({ replies });
  });

  app.post("/teach", async (request, response) => {
    const report = await service.teach(await uploadedText(request));
    await refresh();
    response.json(report);
  });

  app.delete("/teach", async (_request, response) => {
    await service.forget();
    await refresh();
    response.status(204).end();
  });

  app.post("/eval", async (request, response) => {
    const file = await uploadedText(request);
    const kind = labelledFor(file);
    if (kind) {
      const { evaluateBundle, evaluateExtractor } = await import("#training");
      response.json(
        await (kind === "parser"
          ? evaluateBundle({ bundle: parserBundle, file })
          : evaluateExtractor({ bundle: extractorBundle, file })),
      );
    } else {
      response.json(await service.evaluate(file));
    }
  });
}
