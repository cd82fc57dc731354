import type { Reply } from "#answering";
import { AskgraphError } from "#facts";
import type { TextOptions } from "#readers";
import { questionLines } from "../../../operations/src/question-lines.js";
import { describeReply } from "../describe-reply.js";
import type { JobOptions } from "../job-session.js";
import { formatResult, printResult, printStream } from "../output.js";
import { clearProgress, trackProgress } from "../progress.js";
import { withService, type ModelOptions } from "../session.js";

interface AskOptions extends JobOptions, ModelOptions, TextOptions {
  readonly file?: string;
  readonly limit?: number;
}

export async function ask(text: string, options: AskOptions): Promise<void> {
  const { file, limit } = options;
  if ((text.trim() === "") === (file === undefined)) {
    throw new AskgraphError("bad_input", 'Give either a question, as in askgraph ask "…", or --file.');
  }
  if (file !== undefined) return askFile(file, options);
  if (options.detach) throw new AskgraphError("bad_input", "Only a --file of questions can be detached.");
  printResult(await withService(options, (service) => service.ask(text, { limit })), describeReply, options);
}

async function askFile(path: string, options: AskOptions): Promise<void> {
  const { readInput } = await import("../read-input.js");
  const { name, text } = await readInput(path, options);
  if (options.detach) {
    const { questioning } = await import("../../../operations/src/jobs/submissions.js");
    const file = { name: name.replace(/\.gz$/i, ""), open: () => [Buffer.from(text)] };
    return (await import("../job-session.js")).submitDetached(
      questioning(file, { limit: options.limit }, options.model || undefined),
      options,
    );
  }
  const questions = questionLines(text);

  async function* format(replies: AsyncIterable<Reply>): AsyncGenerator<string> {
    const progress = trackProgress();
    let done = 0;
    for await (const reply of replies) {
      // On a terminal the replies themselves show the progress.
      if (!process.stdout.isTTY) progress("Questions answered", ++done, questions.length);
      yield formatResult(reply, () => `> ${reply.text}\n${describeReply(reply)}\n`, options);
    }
    clearProgress();
  }

  await withService(options, (service) => printStream(format(service.askAll(questions, { limit: options.limit }))));
}
