import { STATUS_CODES } from "node:http";
import type { ErrorRequestHandler } from "express";
import { ZodError } from "zod";
import { AskgraphError, type ErrorCode } from "#facts";

const STATUS_OF_CODE: Record<ErrorCode, number> = { bad_input: 400, not_found: 404, read_only: 409, unavailable: 503 };

/** A refusal that only HTTP has. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Answers every fault with an RFC 9457 problem document. */
export const sendProblem: ErrorRequestHandler = (error: unknown, request, response, next) => {
  if (request.socket.destroyed) return;
  if (response.headersSent) return next(error);
  const { status, detail } = describe(error);
  if (status === 500) console.error(error);
  if (status === 401) response.set("WWW-Authenticate", "Bearer");
  if (status === 503) response.set("Retry-After", "5");
  response.status(status).type("application/problem+json");
  response.json({ type: "about:blank", title: STATUS_CODES[status], status, detail });
};

function describe(error: unknown): { status: number; detail: string } {
  if (error instanceof AskgraphError) return { status: STATUS_OF_CODE[error.code], detail: error.message };
  if (error instanceof ZodError) {
    const faults = error.issues.map(({ path, message }) => `${path.join(".") || "request"}: ${message}`);
    return { status: 400, detail: faults.slice(0, 10).join("; ") };
  }
  // Express and its body parsers mark the caller's faults as HttpError does.
  if (error instanceof Error && "status" in error && typeof error.status === "number" && error.status < 500) {
    return { status: error.status, detail: error.message };
  }
  return { status: 500, detail: "The server failed. Its log has the cause." };
}
