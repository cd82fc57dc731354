import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Response } from "express";
import { z } from "zod";
import type { JobSummary, Submission } from "#jobs";
import { parseMapping } from "#readers";
import type { ImportFile } from "../../operations/src/import-files.js";
import { importation, ingestion, questioning, training } from "../../operations/src/jobs/submissions.js";
import type { Backend } from "./backend.js";
import { HttpError, refuseUnread } from "./problem.js";
import { jobReply } from "./replies.js";
import { importJobQuery, ingestQuery, questionsJobQuery, retryQuery, trainJobQuery } from "./requests.js";
import type { Call, Routes } from "./routes.js";
import { withUpload } from "./uploads.js";

const SUBMITS = { upload: true, status: 202, reply: jobReply } as const;

function located(response: Response, job: JobSummary): JobSummary {
  response.location(`/jobs/${job.id}`);
  return job;
}

export function addJobRoutes(routes: Routes, { jobs, refresh, parserBundle, extractorBundle }: Backend): void {
  async function submit(
    { request, response, query }: Call<{ filename: string; deadline?: number | undefined }, unknown>,
    describe: (file: ImportFile) => Submission,
  ): Promise<JobSummary> {
    const store = (path: string): Promise<JobSummary> =>
      jobs.submit({ ...describe({ name: query.filename, path }), deadlineSeconds: query.deadline });
    return located(response, await withUpload(request, store));
  }

  function submitIngestion(call: Call<z.output<typeof ingestQuery>, unknown>): Promise<JobSummary> {
    const { source, encoding } = call.query;
    return submit(call, (file) => ingestion(new Map([[source ?? file.name, [file]]]), { encoding }, extractorBundle));
  }

  routes.add(
    "POST /ingest",
    { summary: "Extract a document's facts into the graph, and wait", query: ingestQuery, upload: true },
    async (call) => {
      const { id } = await submitIngestion(call);
      const gone = new AbortController();
      call.response.once("close", () => gone.abort());
      const { status, error = "", result, failures } = await jobs.wait(id, gone.signal);
      await refresh();
      refuseUnread(failures);
      if (status !== "done") throw new HttpError(503, `Job ${id} is ${status}. ${error}`.trim());
      return { job: id, ...(result as object), failures };
    },
  );

  routes.add(
    "POST /jobs/ingest",
    { summary: "Ingest a document, as a job", query: ingestQuery, ...SUBMITS },
    submitIngestion,
  );

  routes.add("POST /jobs/import", { summary: "Import a file, as a job", query: importJobQuery, ...SUBMITS }, (call) => {
    const { filename, source = filename, encoding, mapping } = call.query;
    if (mapping !== undefined) parseMapping(mapping);
    return submit(call, (file) => importation(new Map([[source, [file]]]), { encoding, mapping }));
  });

  routes.add(
    "POST /jobs/questions",
    { summary: "Answer a question a line, as a job", query: questionsJobQuery, ...SUBMITS },
    (call) => {
      const { encoding, limit } = call.query;
      return submit(call, ({ name, path }) =>
        questioning({ name, open: () => createReadStream(path) }, { encoding, limit }, parserBundle),
      );
    },
  );

  routes.add("POST /jobs/train", { summary: "Train a bundle, as a job", query: trainJobQuery, ...SUBMITS }, (call) =>
    submit(call, (file) => training({ files: [file] }, call.query)),
  );

  routes.add("GET /jobs", { summary: "List the jobs", reply: z.object({ jobs: z.array(jobReply) }) }, async () => ({
    jobs: await jobs.list(),
  }));

  routes.add(
    "GET /jobs/:id",
    { summary: "A job, with its result, failures and files", reply: jobReply },
    async ({ part }) => {
      const job = await jobs.get(part("id"));
      // Whoever has seen it done can ask about what it loaded.
      if (job.status === "done") await refresh();
      return job;
    },
  );

  routes.add(
    "GET /jobs/:id/files/:name",
    { summary: "A file that a job made", reply: "application/octet-stream" },
    async ({ part, response }) => {
      await pipeline(
        await jobs.download(part("id"), part("name")),
        response.attachment(part("name")).type("application/octet-stream"),
      );
    },
  );

  routes.add(
    "POST /jobs/:id/retry",
    { summary: "Go on with a failed or cancelled job", query: retryQuery, status: 202, reply: jobReply },
    async ({ part, query, response }) => located(response, await jobs.retry(part("id"), query.deadline)),
  );

  routes.add("POST /jobs/:id/cancel", { summary: "Stop a job", reply: jobReply }, ({ part }) =>
    jobs.cancel(part("id")),
  );
}
