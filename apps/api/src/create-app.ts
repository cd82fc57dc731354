import express, { type Express, type RequestHandler } from "express";
import { readStatus } from "../../operations/src/read-status.js";
import { refuseOtherOrigins, requireKey, requireLoopbackHost } from "./access.js";
import type { Backend } from "./backend.js";
import { addExtractionRoutes } from "./extraction-routes.js";
import { addJobRoutes } from "./job-routes.js";
import { logRequests } from "./log-requests.js";
import { createMetrics } from "./metrics.js";
import { confinePages, pages } from "./pages.js";
import { HttpError, sendProblem } from "./problem.js";
import { addQuestionRoutes } from "./question-routes.js";
import { Routes } from "./routes.js";
import { addSourceRoutes } from "./source-routes.js";

const QUEUE_BOARD = "/queues";

export function createApp(backend: Backend): Express {
  const { settings, graph, jobs } = backend;
  const app = express().disable("etag").disable("x-powered-by");
  const routes = new Routes(app);
  const metrics = createMetrics(jobs);

  app.use(logRequests(settings.logRequests), metrics.timeRequests, refuseOtherOrigins, confinePages());
  if (settings.apiKey === undefined) app.use(requireLoopbackHost);

  routes.add("GET /healthz", { summary: "Whether the server runs; needs no key" }, () => ({ status: "ok" }));
  routes.add(
    "GET /readyz",
    { summary: "Whether Neo4j answers; needs no key" },
    async () => (await graph.ping(), { status: "ready" }),
  );
  routes.add("GET /openapi.json", { summary: "This document; needs no key" }, async () =>
    (await import("./openapi.js")).openApiDocument(routes),
  );
  app.get(["/", "/docs", "/assets/*file"], pages());

  if (settings.apiKey !== undefined) app.use(requireKey(settings.apiKey, QUEUE_BOARD));

  addQuestionRoutes(routes, backend, metrics);
  addSourceRoutes(routes, backend);
  addExtractionRoutes(routes, backend);
  addJobRoutes(routes, backend);
  routes.add("GET /status", { summary: "What runs, and where" }, () => readStatus(settings));
  routes.add("GET /metrics", { summary: "Metrics for Prometheus", reply: "text/plain" }, async ({ response }) => {
    response.setHeader("Content-Type", metrics.registry.contentType).end(await metrics.registry.metrics());
  });

  let board: Promise<RequestHandler> | undefined;
  app.use(QUEUE_BOARD, async (request, response, next) =>
    (await (board ??= jobs.broker.board(QUEUE_BOARD)))(request, response, next),
  );

  app.all("/query", (_request, response) => {
    response.set("Allow", "POST");
    throw new HttpError(405, 'Ask with POST and a JSON body such as {"text": "…"}.');
  });
  app.use(({ method, path }) => {
    throw new HttpError(404, `There is no route ${method} ${path}. Ask questions with POST /query.`);
  });
  return app.use(sendProblem);
}
