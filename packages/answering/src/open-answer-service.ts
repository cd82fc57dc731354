import type { GraphReader, SharedStore } from "#graph";
import { type Answering, answerQuestion } from "./answer-question.js";
import type { AnswerService } from "./answer-service.js";
import { completeName } from "./browsing/complete-name.js";
import { describeEntities } from "./browsing/describe-entities.js";
import { exampleQuestions } from "./browsing/example-questions.js";
import { graphSchema } from "./browsing/graph-schema.js";
import { evaluate } from "./evaluate.js";
import { readKnowledge } from "./knowledge.js";
import { openParser, type Parser } from "./parser/index.js";
import type { Reply } from "./reply.js";
import { LessonStore } from "./teaching/lesson-store.js";
import { readLessons } from "./teaching/read-lessons.js";

export interface AnswerServiceOptions {
  readonly graph: GraphReader;
  readonly shared: SharedStore;
  /** The folder of a parser to use in place of the shipped one. */
  readonly parserBundle?: string | undefined;
}

const DEFAULT_LIMIT = 100;
/** Enough questions under way for the model to work while Neo4j does. */
const IN_FLIGHT = 8;

/** Teaching reads each question twice: to find its path, and to fit the head. */
function rememberParses(parser: Parser): Parser {
  const parses = new Map<string, ReturnType<Parser["parse"]>>();
  return {
    ...parser,
    parse(text) {
      const parse = parses.get(text) ?? parser.parse(text);
      parses.set(text, parse);
      return parse;
    },
  };
}

export async function openAnswerService({ graph, shared, parserBundle }: AnswerServiceOptions): Promise<AnswerService> {
  const opening = openParser(parserBundle);
  const [parser, knowledge] = await Promise.all([opening, readKnowledge(graph, opening)]);
  const store = new LessonStore(shared, parser);
  // Replaced whole, so that a question under way keeps one consistent view.
  let answering: Answering = { ...knowledge, parser, graph, taught: await store.current(knowledge.catalog) };
  let refreshed: Promise<unknown> = Promise.resolve();

  async function takeInChanges(): Promise<void> {
    const current = (await graph.revision()) === answering.revision ? answering : await readKnowledge(graph, parser);
    answering = { ...current, parser, graph, taught: await store.current(current.catalog) };
  }

  const service: AnswerService = {
    ask: (text, { limit = DEFAULT_LIMIT } = {}) => answerQuestion(text, limit, answering),
    async *askAll(texts, options) {
      const pending: Promise<Reply>[] = [];
      for (const text of texts) {
        const next = service.ask(text, options);
        // A failure is thrown when its turn comes.
        next.catch(() => undefined);
        if (pending.push(next) === IN_FLIGHT) yield await (pending.shift() as Promise<Reply>);
      }
      for (const next of pending) yield await next;
    },
    schema: () => graphSchema(answering),
    describe: (name) => describeEntities(name, answering),
    complete: (text) => completeName(text, answering.lexicon),
    examples: () => exampleQuestions(answering),
    async teach(file, onProgress) {
      await service.refresh();
      const teaching = { ...answering, parser: rememberParses(parser) };
      const { lessons, report } = await readLessons(file, teaching, onProgress);
      await store.add(lessons, teaching);
      await service.refresh();
      return report;
    },
    async forget() {
      await store.clear();
      await service.refresh();
    },
    evaluate: (file, onProgress) => evaluate(file, (texts, options) => service.askAll(texts, options), onProgress),
    refresh() {
      const next = refreshed.then(takeInChanges, takeInChanges);
      refreshed = next;
      return next;
    },
  };
  return service;
}
