import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import { AskgraphError } from "#facts";
import type { Backend } from "./backend.js";
import { createApp } from "./create-app.js";
import { followChanges } from "./follow-changes.js";

const DRAIN_MS = 30_000;

export interface ServerOptions extends Omit<Backend, "refresh"> {
  readonly host: string;
  readonly port: number;
  readonly log: (message: string) => void;
}

export interface ApiServer {
  readonly url: string;
  /** Takes no more requests, and resolves once those under way are answered. */
  readonly drain: () => Promise<void>;
}

export async function startServer({ host, port, log, ...backend }: ServerOptions): Promise<ApiServer> {
  const follower = followChanges(backend.service, log);
  const server = createServer(createApp({ ...backend, refresh: follower.refresh }));
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    await follower.stop();
    const message = `Cannot listen on ${host} port ${port} (${(cause as NodeJS.ErrnoException).code}).`;
    throw new AskgraphError("bad_input", `${message} Choose another --port or --host.`, { cause });
  }
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async drain() {
      await closeWhenIdle(server);
      await follower.stop();
    },
  };
}

async function closeWhenIdle(server: Server): Promise<void> {
  // close() alone leaves a connection that is busy now open for further requests.
  server.prependListener("request", (_request, response) => response.setHeader("Connection", "close"));
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}
