import { randomUUID } from "node:crypto";
import type { RequestHandler } from "express";
import { destination } from "pino";
import { pinoHttp } from "pino-http";

/** JSON lines on standard error, with no header, query string or body. Each reply names its line in `X-Request-Id`. */
export function logRequests(everyRequest: boolean): RequestHandler {
  return pinoHttp(
    {
      level: everyRequest ? "info" : "error",
      genReqId(request, response) {
        const given = String(request.headers["x-request-id"] ?? "");
        const id = /^[\w.-]{1,64}$/.test(given) ? given : randomUUID();
        response.setHeader("X-Request-Id", id);
        return id;
      },
      customLogLevel: (_request, { statusCode }) => (statusCode === 500 ? "error" : "info"),
      serializers: {
        req: ({ id, method, url }: { id: string; method: string; url: string }) => ({
          id,
          method,
          path: url.split("?")[0],
        }),
        res: ({ statusCode }: { statusCode: number }) => ({ status: statusCode }),
      },
    },
    destination(2),
  );
}
