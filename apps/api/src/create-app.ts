import express, { type Express } from "express";
import { readStatus } from "../../operations/src/read-status.js";
import { refuseOtherOrigins, requireKey, requireLoopbackHost } from "./access.js";
import type { Backend } from "./backend.js";
import { addExtractionRoutes } from "./extraction-routes.js";
import { addJobRoutes } from "./job-routes.js";
import { HttpError, sendProblem } from "./problem.js";
import { addQuestionRoutes } from "./question-routes.js";
import { addSourceRoutes } from "./source-routes.js";

export function createApp(backend: Backend): Express {
  const { settings, graph } = backend;
  const app = express().disable("etag").disable("x-powered-by");

  app.use(refuseOtherOrigins);
  if (settings.apiKey === undefined) app.use(requireLoopbackHost);

  app.get("/healthz", (_request, response) => {
    response.json({ status: "ok" });
  });
  app.get("/readyz", async (_request, response) => {
    await graph.ping();
    response.json({ status: "ready" });
  });

  if (settings.apiKey !== undefined) app.use(requireKey(settings.apiKey));

  addQuestionRoutes(app, backend);
  addSourceRoutes(app, backend);
  addExtractionRoutes(app, backend);
  addJobRoutes(app, backend);
  app.get("/status", async (_request, response) => {
    response.json(await readStatus(settings));
  });

  app.all("/query", (_request, response) => {
    response.set("Allow", "POST");
    throw new HttpError(405, 'Ask with POST and a JSON body such as {"text": "…"}.');
  });
  app.use(({ method, path }) => {
    throw new HttpError(404, `There is no route ${method} ${path}. Ask questions with POST /query.`);
  });
  return app.use(sendProblem);
}
