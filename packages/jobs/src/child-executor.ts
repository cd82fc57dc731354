import { type ChildProcess, fork } from "node:child_process";
import { AskgraphError, type ErrorCode } from "#facts";
import type { Execute, Outcome } from "./handler.js";
import type { Job, Step } from "./job.js";

/** With no job, the child only gets ready. */
type Request = { job?: Job; step?: Step };
type Reply = { outcome: Outcome } | { error: { code: ErrorCode | undefined; message: string } };

export interface ChildExecutor {
  readonly execute: Execute;
  /** Starts a process ahead of need, and rejects if it cannot get ready. */
  prepare(): Promise<void>;
  close(): void;
}

/**
 * Runs steps in child processes of `script`, which calls `executeForParent`. A model cannot be interrupted and a parser
 * can hang or run out of memory, so only a process can be stopped at a deadline while the worker keeps its locks.
 * `setUp` goes to the child by message, where no other process can see a password in it.
 */
export function childExecutor(script: URL, setUp: object): ChildExecutor {
  const all = new Set<ChildProcess>();
  const idle: { child: ChildProcess; hasModel: boolean }[] = [];

  function spawn(): ChildProcess {
    // In a group of its own, so that Ctrl-C reaches the parent alone, and a kill reaches whatever the child started.
    const child = fork(script, { stdio: ["ignore", 2, 2, "ipc"], detached: true, execArgv: [] });
    all.add(child);
    return child.on("error", () => undefined).once("exit", () => all.delete(child));
  }

  function kill(child: ChildProcess): void {
    if (all.delete(child) && child.pid) process.kill(-child.pid, "SIGKILL");
  }

  async function send(request: Request, needsModel: boolean, signal?: AbortSignal): Promise<Outcome> {
    // The one that has a model loaded is kept for inference.
    idle.sort((a, b) => Number(a.hasModel === needsModel) - Number(b.hasModel === needsModel));
    let taken = idle.pop();
    while (taken && !all.has(taken.child)) taken = idle.pop();
    const { child, hasModel } = taken ?? { child: spawn(), hasModel: false };
    const abort = (): void => kill(child);
    signal?.addEventListener("abort", abort);
    const reply = await new Promise<Reply>((resolve, reject) => {
      const died = (code: number | null, how: string | null): void =>
        reject(new Error(`Its process ended unexpectedly (${how ?? `exit code ${code}`}).`));
      child.once("exit", died).once("message", (message) => (child.off("exit", died), resolve(message as Reply)));
      child.send({ ...request, setUp });
    }).finally(() => signal?.removeEventListener("abort", abort));
    idle.push({ child, hasModel: hasModel || needsModel });
    if ("outcome" in reply) return reply.outcome;
    const { code, message } = reply.error;
    throw code ? new AskgraphError(code, message) : new Error(message);
  }

  return {
    execute: (job, step, signal) => send({ job, step }, job.inference && typeof step === "number", signal),
    prepare: async () => void (await send({}, true)),
    close: () => all.forEach(kill),
  };
}

/** The child's side. */
export function executeForParent<SetUp>(
  prepare: (setUp: SetUp) => Promise<unknown>,
  execute: (setUp: SetUp, job: Job, step: Step) => Promise<Outcome>,
): void {
  async function answer({ setUp, job, step }: Request & { setUp: SetUp }): Promise<Reply> {
    try {
      if (job && step !== undefined) return { outcome: await execute(setUp, job, step) };
      await prepare(setUp);
      return { outcome: {} };
    } catch (error) {
      if (error instanceof AskgraphError) return { error: { code: error.code, message: error.message } };
      console.error(error);
      return { error: { code: undefined, message: String(error) } };
    }
  }
  process.on(
    "message",
    (request) => void answer(request as Request & { setUp: SetUp }).then((reply) => process.send?.(reply)),
  );
  // A worker that was killed leaves nothing running.
  process.once("disconnect", () => process.kill(-process.pid, "SIGKILL"));
}
