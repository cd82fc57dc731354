import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The path of a file that ships with askgraph, the same from source, from a build and from an installed package. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("askgraph/package.json")), ...parts);
}
