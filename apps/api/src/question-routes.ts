import { z } from "zod";
import type { Reply } from "#answering";
import { labelledFor } from "../../operations/src/labelled-rows.js";
import type { Backend } from "./backend.js";
import type { Metrics } from "./metrics.js";
import { queryReply } from "./replies.js";
import { batchRequest, completionQuery, entityQuery, queryRequest, textParameters } from "./requests.js";
import type { Routes } from "./routes.js";
import { uploadedText } from "./uploads.js";

export function addQuestionRoutes(
  routes: Routes,
  { service, parserBundle, extractorBundle, refresh }: Backend,
  { countReply }: Metrics,
): void {
  routes.add(
    "POST /query",
    { summary: "Answer a question", body: queryRequest, reply: queryReply },
    async ({ body: { text, limit } }) => countReply(await service.ask(text, { limit })),
  );

  const batch = {
    summary: "Answer several questions, in order",
    body: batchRequest,
    reply: z.object({ replies: z.array(queryReply) }),
  };
  routes.add("POST /query/batch", batch, async ({ body: { texts, limit } }) => {
    const replies: Reply[] = [];
    for await (const reply of service.askAll(texts, { limit })) replies.push(countReply(reply));
    return { replies };
  });

  routes.add("GET /schema", { summary: "The graph's types and their predicates" }, () => ({ types: service.schema() }));
  routes.add("GET /examples", { summary: "Some questions that the graph answers" }, async () => ({
    questions: await service.examples(),
  }));
  routes.add(
    "GET /entities",
    { summary: "The facts of the entities of one name", query: entityQuery },
    async ({ query }) => ({
      entities: await service.describe(query.name),
    }),
  );
  routes.add(
    "GET /completions",
    { summary: "The names that the end of a text may begin", query: completionQuery },
    ({ query }) => ({
      completions: service.complete(query.text),
    }),
  );

  const file = { query: textParameters, upload: true } as const;
  routes.add(
    "POST /teach",
    { summary: "Learn from templates, or from questions and their answers", ...file },
    async ({ request, query }) => {
      const report = await service.teach(await uploadedText(request, query));
      await refresh();
      return report;
    },
  );

  routes.add("DELETE /teach", { summary: "Drop all that was taught", status: 204 }, async () => {
    await service.forget();
    await refresh();
  });

  routes.add(
    "POST /eval",
    { summary: "Score answers, the parser or the extractor", ...file },
    async ({ request, query }) => {
      const file = await uploadedText(request, query);
      const kind = labelledFor(file);
      if (!kind) return service.evaluate(file);
      const { evaluateBundle, evaluateExtractor } = await import("#training");
      return kind === "parser"
        ? evaluateBundle({ bundle: parserBundle, file })
        : evaluateExtractor({ bundle: extractorBundle, file });
    },
  );
}
