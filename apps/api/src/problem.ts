import { STATUS_CODES } from "node:http";
import type { ErrorRequestHandler } from "express";
import { ZodError } from "zod";
import { AskgraphError, type ErrorCode } from "#facts";
import type { Failure } from "#jobs";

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

/** An upload of which nothing could be read is the caller's fault. A bad line in it is only reported. */
export function refuseUnread(failures: readonly Failure[]): void {
  const unread = failures.find(({ line }) => line === undefined);
  if (unread) throw new HttpError(400, unread.cause);
}

/** Answers every fault with an RFC 9457 problem document. */
export const sendProblem: ErrorRequestHandler = (error: unknown, request, response, next) => {
  if (request.socket.destroyed) return;
  if (response.headersSent) return next(error);
  const { status, detail } = describe(error);
  // The request's log line carries it.
  if (status === 500) response.err = error as Error;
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
