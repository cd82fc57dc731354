import { createRequire } from "node:module";
import { z } from "zod";
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from "zod-openapi";
import { problemReply } from "./replies.js";
import type { Routes } from "./routes.js";

const { version, description } = createRequire(import.meta.url)("askgraph/package.json") as {
  version: string;
  description: string;
};
const FILE = { "application/octet-stream": { schema: { type: "string", format: "binary" } } } as const;

function operation({
  path,
  summary,
  query,
  body,
  upload,
  status = 200,
  reply = z.looseObject({}),
}: Routes["declared"][number]): ZodOpenApiOperationObject {
  const parts = Array.from(path.matchAll(/:(\w+)/g), ([, name = ""]) => [name, z.string()] as const);
  const content = typeof reply === "string" ? { [reply]: {} } : { "application/json": { schema: reply } };
  return {
    summary,
    requestParams: { ...(query && { query }), path: z.object(Object.fromEntries(parts)) },
    ...((body ?? upload) && {
      requestBody: { required: true, content: body ? { "application/json": { schema: body } } : FILE },
    }),
    responses: {
      [String(status)]: { description: "Success", ...(status !== 204 && { content }) },
      default: { description: "A fault", content: { "application/problem+json": { schema: problemReply } } },
    },
  };
}

export function openApiDocument({ declared }: Routes): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const route of declared) (paths[route.path.replace(/:(\w+)/g, "{$1}")] ??= {})[route.method] = operation(route);
  return createDocument({
    openapi: "3.1.0",
    info: { title: "askgraph", version, description },
    components: { securitySchemes: { key: { type: "http", scheme: "bearer" } } },
    security: [{ key: [] }, {}],
    paths,
  });
}
