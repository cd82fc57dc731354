import { deadline, device, threads } from "./option-types.js";
import { program } from "./root-command.js";

const load = (): Promise<typeof import("./commands/jobs.js")> => import("./commands/jobs.js");

export function addJobCommands(): void {
  const jobs = program
    .command("jobs")
    .description("list the jobs, or show, wait for, retry or cancel one")
    .action(async () => (await load()).listJobs(program.opts()));
  jobs
    .command("show")
    .description("show a job's progress, result and failures")
    .argument("<id>")
    .action(async (id) => (await load()).showJob(id, program.opts()));
  jobs
    .command("wait")
    .description("wait for a job to end, and run it if no worker does")
    .argument("<id>")
    .action(async (id) => (await load()).waitForJob(id, program.opts()));
  jobs
    .command("fetch")
    .description("print the replies of a job of questions, or save the bundle that a job trained")
    .argument("<id>")
    .option("--out <dir>", "the folder to save its files in")
    .action(async (id, { out }) => (await load()).fetchJob(id, out));
  jobs
    .command("retry")
    .description("go on with a failed or cancelled job")
    .argument("<id>")
    .addOption(deadline)
    .action(async (id, _options, command) => (await load()).retryJob(id, command.optsWithGlobals()));
  jobs
    .command("cancel")
    .description("stop a job")
    .argument("<id>")
    .action(async (id) => (await load()).cancelJob(id, program.opts()));

  program
    .command("worker")
    .description("run jobs until stopped")
    .addOption(device)
    .addOption(threads)
    .action(async (_options, command) => (await import("./commands/worker.js")).worker(command.optsWithGlobals()));
}
