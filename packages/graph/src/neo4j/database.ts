import neo4j, { type Driver, Neo4jError, type Result, type Session, type SessionMode } from "neo4j-driver";
import { AskgraphError } from "#facts";
import type { Connection } from "../graph.js";

export type Parameters = Readonly<Record<string, unknown>>;

/** Runs a statement. The caller vouches for `Row`; integers arrive as bigints. */
export type Query = <Row>(cypher: string, parameters?: Parameters) => Promise<Row[]>;

const STREAM_BATCH = 5000;
const UNREACHABLE = /^(ServiceUnavailable|SessionExpired)$|DatabaseUnavailable|Transaction\.Terminated/;

/** The driver, with its failures put in words that users can act on. */
export class Database {
  private readonly driver: Driver;

  constructor(private readonly connection: Connection) {
    const { uri, username, password } = connection;
    try {
      this.driver = neo4j.driver(uri, neo4j.auth.basic(username, password), {
        useBigInt: true,
        telemetryDisabled: true,
        notificationFilter: { minimumSeverityLevel: "OFF" },
        connectionTimeout: 5000,
        connectionAcquisitionTimeout: 10_000,
      });
    } catch (cause) {
      throw new AskgraphError("bad_input", `"${uri}" is not a Neo4j address such as bolt://localhost:7687.`, { cause });
    }
  }

  /** One round trip, in which the server refuses to write. */
  readonly read = <Row>(cypher: string, parameters?: Parameters, timeoutMs?: number): Promise<Row[]> =>
    this.inSession("READ", (session) => rowsOf<Row>(session.run(cypher, parameters, { timeout: timeoutMs })));

  /** One statement in a transaction of its own. In a cluster it runs on the leader, so it sees every earlier write. */
  readonly write: Query = (cypher, parameters) =>
    this.inSession("WRITE", (session) => rowsOf(session.run(cypher, parameters)));

  /** Commits when `work` returns. It is never retried and has no time limit. */
  transaction<T>(work: (query: Query) => Promise<T>, metadata?: Parameters): Promise<T> {
    return this.inSession("WRITE", async (session) => {
      const transaction = await session.beginTransaction({ timeout: 0, metadata });
      const result = await work((cypher, parameters) => rowsOf(transaction.run(cypher, parameters)));
      await transaction.commit();
      return result;
    });
  }

  /** Reads in batches, no faster than they are taken. */
  async *stream<Row>(cypher: string): AsyncGenerator<Row[]> {
    const session = this.session("READ", STREAM_BATCH);
    try {
      let batch: Row[] = [];
      for await (const record of session.run(cypher)) {
        batch.push(toRow<Row>(record));
        if (batch.length < STREAM_BATCH) continue;
        yield batch;
        batch = [];
      }
      if (batch.length > 0) yield batch;
    } catch (error) {
      throw this.explain(error);
    } finally {
      await session.close();
    }
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  private session(defaultAccessMode: SessionMode, fetchSize = -1): Session {
    return this.driver.session({ database: this.connection.database, defaultAccessMode, fetchSize });
  }

  private async inSession<T>(mode: SessionMode, work: (session: Session) => Promise<T>): Promise<T> {
    const session = this.session(mode);
    try {
      return await work(session);
    } catch (error) {
      throw this.explain(error);
    } finally {
      // Closing rolls back, which fails on a broken connection and would hide the error that says why.
      await session.close().catch(() => undefined);
    }
  }

  private explain(cause: unknown): unknown {
    if (!(cause instanceof Neo4jError)) return cause;
    const unavailable = (message: string) => new AskgraphError("unavailable", message, { cause });
    const { uri, username, database } = this.connection;
    if (cause.code.startsWith("Neo.ClientError.Security.")) {
      return unavailable(`Neo4j at ${uri} refused the user "${username}". Check NEO4J_USERNAME and NEO4J_PASSWORD.`);
    }
    if (cause.code.includes("TransactionTimedOut")) return unavailable("The query took too long and was stopped.");
    if (cause.code.includes("DatabaseNotFound")) {
      return unavailable(`Neo4j at ${uri} has no database "${database ?? ""}". Check NEO4J_DATABASE.`);
    }
    if (UNREACHABLE.test(cause.code) || cause.message.includes("acquisition timed out")) {
      return unavailable(`Neo4j at ${uri} cannot be reached. Check that it is running.`);
    }
    return cause;
  }
}

async function rowsOf<Row>(result: Result): Promise<Row[]> {
  return (await result).records.map(toRow<Row>);
}

function toRow<Row>(record: { toObject(): unknown }): Row {
  return record.toObject() as Row;
}
