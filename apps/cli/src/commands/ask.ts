import type { Reply } from "#answering";
import { AskgraphError } from "#facts";
import type { TextOptions } from "#readers";
import { describeReply } from "../describe-reply.js";
import { formatResult, printResult, printStream, type OutputOptions } from "../output.js";
import { clearProgress, trackProgress } from "../progress.js";
import { withService, type ModelOptions } from "../session.js";

interface AskOptions extends OutputOptions, ModelOptions, TextOptions {
  readonly file?: string;
  readonly limit?: number;
}

export async function ask(text: string, options: AskOptions): Promise<void> {
  const { file, limit } = options;
  if ((text.trim() === "") === (file === undefined)) {
    throw new AskgraphError("bad_input", 'Give either a question, as in askgraph ask "…", or --file.');
  }
  if (file !== undefined) return askFile(file, options);
  printResult(await withService(options, (service) => service.ask(text, { limit })), describeReply, options);
}

async function askFile(path: string, options: AskOptions): Promise<void> {
  const { readInput } = await import("../read-input.js");
  const { text } = await readInput(path, options);
  const questions = text.split(/\r\n?|\n/).filter((line) => line.trim() !== "");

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
