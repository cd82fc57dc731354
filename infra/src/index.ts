export { ifUnlocked, withLock } from "./file-lock.js";
export { cacheFolder, defaultHome } from "./folders.js";
export { ensureLocalNeo4j, localNeo4jStatus, stopLocalNeo4j } from "./local-neo4j.js";
export type { LocalNeo4j, LocalNeo4jStatus } from "./local-neo4j.js";
export * from "./local-redis.js";
export * from "./process-registry.js";
