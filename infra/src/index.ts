export { defaultHome } from "./folders.js";
export { ensureLocalNeo4j, localNeo4jStatus, stopLocalNeo4j } from "./local-neo4j.js";
export type { LocalNeo4j, LocalNeo4jStatus } from "./local-neo4j.js";
export { registerServer, runningServers, stopServers } from "./server-registry.js";
export type { RunningServer } from "./server-registry.js";
