import { once } from "node:events";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { AnswerService } from "#answering";
import type { Graph } from "#graph";
import { createMcpServer } from "../../../mcp/src/create-server.js";
import { connectGraph } from "../../../operations/src/connect-graph.js";
import { readSettings } from "../../../operations/src/settings.js";
import { note } from "../output.js";
import { type ModelOptions, openService } from "../session.js";

/** The graph is opened on first use, as a client will not wait for Neo4j to start before the greeting. */
export async function mcp(options: ModelOptions): Promise<void> {
  let graph: Graph | undefined;
  let opening: Promise<AnswerService> | undefined;
  async function service(): Promise<AnswerService> {
    opening ??= (async () => openService((graph ??= await connectGraph(readSettings(), note)), options))();
    const own = await opening.catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    await own.refresh();
    return own;
  }
  serveStdio(() => createMcpServer(service));
  await once(process.stdin, "end");
  await opening?.catch(() => undefined);
  await graph?.close();
}
