import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Express, Request, Response } from "express";
import type { JobSummary, Submission } from "#jobs";
import { parseMapping } from "#readers";
import type { ImportFile } from "../../operations/src/import-files.js";
import { importation, ingestion, questioning, training } from "../../operations/src/jobs/submissions.js";
import type { Backend } from "./backend.js";
import { HttpError } from "./problem.js";
import { importJobQuery, ingestQuery, questionsJobQuery, retryQuery, trainJobQuery } from "./requests.js";
import { withUpload } from "./uploads.js";

function accepted(response: Response, job: JobSummary): void {
  response.status(202).location(`/jobs/${job.id}`).json(job);
}

export function addJobRoutes(app: Express, { jobs, refresh, parserBundle, extractorBundle }: Backend): void {
  function submit(
    request: Request,
    query: { filename: string; deadline?: number | undefined },
    describe: (file: ImportFile) => Submission,
  ): Promise<JobSummary> {
    return withUpload(request, (path) =>
      jobs.submit({ ...describe({ name: query.filename, path }), deadlineSeconds: query.deadline }),
    );
  }

  function submitIngestion(request: Request): Promise<JobSummary> {
    const query = ingestQuery.parse(request.query);
    return submit(request, query, (file) =>
      ingestion(new Map([[query.source ?? file.name, [file]]]), { encoding: query.encoding }, extractorBundle),
    );
  }

  app.post("/ingest", async (request, response) => {
    const { id } = await submitIngestion(request);
    const gone = new AbortController();
    response.once("close", () => gone.abort());
    const job = await jobs.wait(id, gone.signal);
    await refresh();
    response.location(`/jobs/${id}`);
    const unread = job.failures.find(({ line }) => line === undefined);
    if (unread) throw new HttpError(400, unread.cause);
    if (job.status !== "done") throw new HttpError(503, `Job ${id} is ${job.status}. ${job.error ?? ""}`.trim());
    response.json({ job: id, ...(job.result as object), failures: job.failures });
  });

  app.post("/jobs/ingest", async (request, response) => accepted(response, await submitIngestion(request)));

  app.post("/jobs/import", async (request, response) => {
    const query = importJobQuery.parse(request.query);
    const { source = query.filename, encoding, mapping } = query;
    if (mapping !== undefined) parseMapping(mapping);
    accepted(
      response,
      await submit(request, query, (file) => importation(new Map([[source, [file]]]), { encoding, mapping })),
    );
  });

  app.post("/jobs/questions", async (request, response) => {
    const query = questionsJobQuery.parse(request.query);
    const { encoding, limit } = query;
    accepted(
      response,
      await submit(request, query, ({ name, path }) =>
        questioning({ name, open: () => createReadStream(path) }, { encoding, limit }, parserBundle),
      ),
    );
  });

  app.post("/jobs/train", async (request, response) => {
    const { filename, deadline, ...parameters } = trainJobQuery.parse(request.query);
    accepted(
      response,
      await submit(request, { filename, deadline }, (file) => training({ files: [file] }, parameters)),
    );
  });

  app.get("/jobs", async (_request, response) => {
    response.json({ jobs: await jobs.list() });
  });

  app.get("/jobs/:id", async (request, response) => {
    const job = await jobs.get(request.params.id);
    // Whoever has seen it done can ask about what it loaded.
    if (job.status === "done") await refresh();
    response.json(job);
  });

  app.get("/jobs/:id/files/:name", async ({ params: { id, name } }, response) => {
    await pipeline(await jobs.download(id, name), response.attachment(name).type("application/octet-stream"));
  });

  app.post("/jobs/:id/retry", async (request, response) =>
    accepted(response, await jobs.retry(request.params.id, retryQuery.parse(request.query).deadline)),
  );

  app.post("/jobs/:id/cancel", async (request, response) => {
    response.json(await jobs.cancel(request.params.id));
  });
}
