import { createRequire } from "node:module";
import { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { AnswerService } from "#answering";

const { version } = createRequire(import.meta.url)("askgraph/package.json") as { version: string };
const annotations = { readOnlyHint: true, openWorldHint: false };

/** Tools that only read. `service` is called for each use, and gives the graph as it is then. */
export function createMcpServer(service: () => Promise<AnswerService>): McpServer {
  const server = new McpServer({ name: "askgraph", version });
  async function respond(
    read: (own: AnswerService) => object | Promise<object>,
  ): Promise<{ content: [{ type: "text"; text: string }] }> {
    return { content: [{ type: "text", text: JSON.stringify(await read(await service())) }] };
  }

  server.registerTool(
    "ask",
    {
      description:
        "Answer an English or Chinese question from the knowledge graph, with the row or sentence behind each answer. Name one entity, and follow up to three predicates from it. Unless `status` is `answered`, `reason` says why not.",
      inputSchema: z.object({ question: z.string().min(1).max(2000), limit: z.int().positive().default(20) }),
      annotations,
    },
    ({ question, limit }) =>
      respond(async (own) => {
        const { status, reason, entity, predicate, answers, total, confidence, alternatives } = await own.ask(
          question,
          { limit },
        );
        const readings = alternatives.map(({ entity, predicate, response }) => ({ entity, predicate, response }));
        return { status, reason, entity, predicate, answers, total, confidence, alternatives: readings };
      }),
  );
  server.registerTool(
    "describe_entity",
    {
      description: "List the facts of the entities of one name, with their evidence.",
      inputSchema: z.object({ name: z.string().min(1) }),
      annotations,
    },
    ({ name }) => respond(async (own) => ({ entities: await own.describe(name) })),
  );
  server.registerTool(
    "schema",
    {
      description: "List the graph's types, with their predicates and some names. It shows what can be asked.",
      inputSchema: z.object({}),
      annotations,
    },
    () => respond((own) => ({ types: own.schema() })),
  );
  return server;
}
