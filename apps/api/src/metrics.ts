import type { RequestHandler } from "express";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Reply } from "#answering";
import { groupBy } from "#facts";
import type { Jobs } from "#jobs";

export interface Metrics {
  readonly registry: Registry;
  readonly timeRequests: RequestHandler;
  readonly countReply: (reply: Reply) => Reply;
}

/** Labels are routes and statuses, never what a user wrote. */
export function createMetrics(jobs: Jobs): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const seconds = new Histogram({
    name: "askgraph_http_request_seconds",
    help: "The time to answer a request",
    labelNames: ["method", "route", "status"],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30],
    registers,
  });
  const questions = new Counter({
    name: "askgraph_questions_total",
    help: "Questions, by the status of the reply",
    labelNames: ["status"],
    registers,
  });
  new Gauge({
    name: "askgraph_jobs",
    help: "The jobs on record",
    labelNames: ["status"],
    registers,
    async collect() {
      // The other metrics matter most while the database is down.
      const all = await jobs.list().catch(() => []);
      this.reset();
      for (const [status, { length }] of groupBy(all, (job) => job.status)) this.set({ status }, length);
    },
  });
  return {
    registry,
    timeRequests(request, response, next) {
      const stop = seconds.startTimer();
      response.once("finish", () => {
        stop({
          method: request.method,
          route: (request.route as { path: string } | undefined)?.path ?? "other",
          status: response.statusCode,
        });
      });
      next();
    },
    countReply: (reply) => (questions.inc({ status: reply.status }), reply),
  };
}
