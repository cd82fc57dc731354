import { buffer } from "node:stream/consumers";
import type { Reply } from "#answering";
import { DOWNLOADS, type Handler } from "#jobs";
import { decodeText } from "#readers";
import { questionsParameters } from "../../../operations/src/jobs/parameters.js";
import { questionLines } from "../../../operations/src/question-lines.js";
import type { Workshop } from "../workshop.js";

const QUESTIONS_A_BATCH = 250;

export function questionsHandler(workshop: Workshop): Handler {
  return {
    async split({ job, work }) {
      const options = questionsParameters.parse(job.parameters);
      let batches = 0;
      for (const file of await work.files("inputs")) {
        const questions = questionLines(decodeText(await buffer(work.stream("inputs", file)), file.name, options));
        while (questions.length > 0) await work.write(`batch-${batches++}`, questions.splice(0, QUESTIONS_A_BATCH));
      }
      return batches;
    },

    async batch(context, index) {
      const { job, work } = context;
      const service = await workshop.answerService(context);
      await service.refresh();
      const replies: Reply[] = [];
      for await (const reply of service.askAll(
        await work.read<string[]>(`batch-${index}`),
        questionsParameters.parse(job.parameters),
      )) {
        replies.push(reply);
      }
      await work.write(`output-${index}`, replies);
    },

    async finish({ job, work, results }) {
      const result = { questions: 0, answered: 0 };
      async function* lines(): AsyncGenerator<Buffer> {
        for (let index = 0; index < (job.batches ?? 0); index++) {
          const replies = await work.read<Reply[]>(`output-${index}`);
          result.questions += replies.length;
          result.answered += replies.filter(({ status }) => status === "answered").length;
          yield Buffer.from(replies.map((reply) => `${JSON.stringify(reply)}\n`).join(""));
        }
      }
      await results.pack(DOWNLOADS, [{ name: "replies.jsonl", open: lines }]);
      return { result };
    },
  };
}
