import type { RequestHandler } from "express";
import type { Task } from "./job.js";
import type { Runner } from "./run-task.js";

/** How tasks reach the processes that run them. */
export interface Broker {
  /** Rejects with "unavailable" if tasks cannot be handed over now. */
  check(): Promise<void>;
  /** A task that is already waiting or running is not added again. */
  dispatch(tasks: readonly Task[]): Promise<void>;
  /** Runs every job's tasks, until the runner stops. */
  work(runner: Runner, log: (message: string) => void): Promise<void>;
  /** Runs one job's tasks here whenever no worker would, until the job ends or the runner stops. */
  help(id: string, runner: Runner): Promise<void>;
  /** Bull Board, to be mounted at `path`. */
  board(path: string): Promise<RequestHandler>;
  close(): Promise<void>;
}
