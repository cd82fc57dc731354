import type { Status } from "../../operations/src/read-status.js";

export function describeStatus({ home, neo4j, redis, servers, workers }: Status): string {
  return [
    row("Home", home),
    ...servers.map(({ url, pid }) => row("API", `${url} (process ${pid})`)),
    ...(servers.length === 0 ? [row("API", "not running")] : []),
    ...workers.map(({ device, pid }) => row("Worker", `on ${device} (process ${pid})`)),
    ...describeNeo4j(neo4j),
    ...(redis ? [row("Redis", redis.url + (redis.pid ? ` (process ${redis.pid})` : ""))] : []),
  ].join("\n");
}

interface StartedServer extends Pick<Status, "home" | "neo4j"> {
  readonly url: string;
  readonly needsKey: boolean;
  readonly questions: readonly string[];
}

export function describeServer({ url, home, neo4j, needsKey, questions }: StartedServer): string {
  const [first = "…", ...others] = questions;
  const key = needsKey ? ' -H "Authorization: Bearer $ASKGRAPH_API_KEY"' : "";
  const body = JSON.stringify({ text: first }).replaceAll("'", String.raw`'\''`);
  return [
    row("Console", url),
    row("API", `${url}/query, described at ${url}/docs`),
    row("Home", home),
    ...describeNeo4j(neo4j),
    "",
    "Try:",
    `  curl ${url}/query${key} -d '${body}'`,
    ...others.map((question) => `  npx askgraph ask ${JSON.stringify(question)}`),
  ].join("\n");
}

function describeNeo4j(neo4j: Status["neo4j"]): string[] {
  if (!neo4j) return [row("Neo4j", "not running; a command that needs it starts it")];
  if (!neo4j.local) return [row("Neo4j", `${neo4j.uri} as ${neo4j.username}: ${neo4j.problem ?? "reachable"}`)];
  return [
    row("Neo4j", `${neo4j.uri} (process ${neo4j.pid}${neo4j.ready ? "" : ", starting"}); \`askgraph stop\` stops it`),
    row("Neo4j Browser", `${neo4j.browserUrl}`),
    row("", `sign in as ${neo4j.username} with the password in ${neo4j.passwordFile}`),
  ];
}

function row(label: string, text: string): string {
  return `${label.padEnd(15)}${text}`;
}
