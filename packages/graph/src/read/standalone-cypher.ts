import type { CompiledPlan } from "./compile-plan.js";

const NAME_STRING_OR_PARAMETER = /`[^`]*`|'[^']*'|\$(\w+)/g;

/** Neo4j reads `\u` escapes before anything else, so a backslash is written as two of those. */
function literal(value: string | number): string {
  if (typeof value === "number") return String(value);
  return `"${value.replace(/["\\\n\r]/g, (sign) => ({ '"': '\\"', "\n": "\\n", "\r": "\\r" })[sign] ?? "\\u005C\\u005C")}"`;
}

/** The query with its parameters written in, for a person to paste. askgraph itself never runs it. */
export function standaloneCypher({ cypher, parameters }: CompiledPlan): string {
  return cypher.replace(NAME_STRING_OR_PARAMETER, (all: string, name?: string) =>
    name === undefined ? all : literal(parameters[name] ?? ""),
  );
}
