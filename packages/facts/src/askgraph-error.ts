export type ErrorCode =
  /** The caller's request, file or setting is wrong. */
  | "bad_input"
  | "not_found"
  /** The database is someone's own, so it is never written to. */
  | "read_only"
  /** Neo4j cannot be reached or started. */
  | "unavailable";

/** A fault that users can act on. The message names the cause and, where there is one, the remedy. */
export class AskgraphError extends Error {
  override readonly name = "AskgraphError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
