import type { Input } from "../source.js";
import { follow, startsValue, type Container } from "./json-rows.js";
import { jsonTokens } from "./json-tokens.js";

/** Where the records are: in a top-level array, in arrays that an object wraps, under keys, or at the top. */
export async function findContainers(input: Input): Promise<Container[]> {
  const open: (string | null)[] = [];
  const arrays = new Set<string>();
  const members = { all: 0, objects: 0, named: 0 };
  let documents = 0;
  for await (const lines of jsonTokens(input)) {
    for (const token of lines.flatMap(({ tokens }) => tokens)) {
      if (open.length === 0 && token.name === "startArray") return [{ kind: "array", path: "" }];
      if (open.length === 0 && ++documents > 1) return [{ kind: "values" }];
      if (open.length === 1 && startsValue(token)) members.all++;
      if (open.length === 1 && token.name === "startObject") members.objects++;
      if (open.length === 2 && token.name === "keyValue" && open[1] !== null && /^(name|title)$/i.test(token.value))
        members.named++;
      if (open.length > 1 && token.name === "startObject" && open.indexOf(null) === open.length - 1)
        arrays.add(open.slice(0, -1).join("."));
      follow(open, token);
    }
  }
  const keyed = members.all > 1 && members.objects === members.all;
  if (keyed && (arrays.size === 0 || members.named > members.all / 2)) return [{ kind: "members" }];
  return arrays.size === 0 ? [{ kind: "values" }] : [...arrays].map((path) => ({ kind: "array", path }));
}
