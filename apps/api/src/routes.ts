import type { Request, Response, Router } from "express";
import type { z } from "zod";
import { jsonBody } from "./requests.js";

export interface RouteSpec<Query extends z.ZodObject = z.ZodObject, Body extends z.ZodType = z.ZodType> {
  readonly summary: string;
  readonly query?: Query;
  /** A JSON body. */
  readonly body?: Body;
  /** The body is a file. */
  readonly upload?: true;
  /** The status of success, 200 by default. */
  readonly status?: number;
  /** What the reply holds, or its media type if it is not JSON. */
  readonly reply?: z.ZodType | string;
}

export interface Call<Query, Body> {
  readonly query: Query;
  readonly body: Body;
  /** The value of a `:name` in the path. */
  readonly part: (name: string) => string;
  readonly request: Request;
  readonly response: Response;
}

type Method = "GET" | "POST" | "PUT" | "DELETE";

/** Each route is declared once: its schemas check the requests, and make the OpenAPI document. */
export class Routes {
  readonly declared: (RouteSpec & { method: Lowercase<Method>; path: string })[] = [];

  constructor(private readonly router: Router) {}

  /** What `handle` returns is sent as JSON, unless it has sent a reply itself. */
  add<Query extends z.ZodObject, Body extends z.ZodType>(
    address: `${Method} /${string}`,
    spec: RouteSpec<Query, Body>,
    handle: (call: Call<z.output<Query>, z.output<Body>>) => unknown,
  ): void {
    const [verb = "", path = ""] = address.split(" ");
    const method = verb.toLowerCase() as Lowercase<Method>;
    this.declared.push({ ...spec, method, path });
    this.router[method](path, spec.body ? [jsonBody] : [], async (request: Request, response: Response) => {
      const query = spec.query?.parse(request.query) as z.output<Query>;
      const body = spec.body?.parse(request.body) as z.output<Body>;
      const result = await handle({ query, body, request, response, part: (name) => String(request.params[name]) });
      if (response.headersSent || response.writableEnded) return;
      response.status(spec.status ?? 200);
      // response.json would also parse the content type and check freshness, on the path where latency counts.
      if (result !== undefined) response.setHeader("Content-Type", "application/json; charset=utf-8");
      response.end(JSON.stringify(result));
    });
  }
}
