import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { AskgraphError, packagePath } from "#facts";

export interface PythonProcess {
  /** Calls a method of the trainer. Calls must not overlap. */
  call<Reply>(command: string, parameters: object): Promise<Reply>;
  close(): void;
}

/** Starts `python/trainer.py`. uv installs Python and PyTorch the first time. */
export async function startTrainer(): Promise<PythonProcess> {
  const project = packagePath("packages/training/python");
  const child = spawn("uv", ["run", "--project", project, "python", `${project}/trainer.py`], {
    stdio: ["pipe", "pipe", "inherit"],
    // Threads that spin while they wait make training many times slower beside any other work.
    env: { OMP_WAIT_POLICY: "PASSIVE", ...process.env, TRANSFORMERS_VERBOSITY: "error", PYTHONWARNINGS: "ignore" },
  });
  try {
    await once(child, "spawn");
  } catch (cause) {
    throw new AskgraphError("unavailable", "Training needs uv. Install it with: pip install uv", { cause });
  }
  // A trainer that has died is reported by the reply that does not come.
  child.stdin.on("error", () => undefined);
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async call<Reply>(command: string, parameters: object) {
      child.stdin.write(`${JSON.stringify([command, parameters])}\n`);
      const reply = await replies.next();
      if (reply.done)
        throw new AskgraphError("unavailable", `The trainer stopped during "${command}". Its error is above.`);
      return JSON.parse(reply.value) as Reply;
    },
    close: () => void child.stdin.end(),
  };
}
