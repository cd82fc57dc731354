import { Readable } from "node:stream";
import { AskgraphError, normaliseName, type Statement } from "#facts";
import type { Graph, LoadReport } from "#graph";

/** Each alias is a source of its own, so that adding one keeps the others and each can be removed. */
export async function addAliases(graph: Graph, name: string, aliases: readonly string[]): Promise<LoadReport[]> {
  if (aliases.some((alias) => normaliseName(alias) === "")) {
    throw new AskgraphError("bad_input", "An alias cannot be blank.");
  }
  const subject = { name: await storedName(graph, name) };
  const reports: LoadReport[] = [];
  for (const alias of aliases) {
    const statement: Statement = { kind: "alias", subject, alias, place: {} };
    reports.push(await graph.loadSource(`alias:${subject.name}=${alias}`, Readable.from([[statement]])));
  }
  return reports;
}

/** The name of the entity that is called `name`, or failing that is also known by it. */
async function storedName(graph: Graph, name: string): Promise<string> {
  const wanted = normaliseName(name);
  const byAlias = new Set<string>();
  for await (const entities of graph.entities()) {
    for (const entity of entities) {
      if (normaliseName(entity.name) === wanted) return entity.name;
      if (entity.aliases.some((alias) => normaliseName(alias) === wanted)) byAlias.add(entity.name);
    }
  }
  const [only, ...others] = byAlias;
  if (only === undefined) throw new AskgraphError("not_found", `No entity is named "${name}". Import it first.`);
  if (others.length > 0) {
    throw new AskgraphError("bad_input", `"${name}" can mean ${[...byAlias].join(" or ")}. Give one of those names.`);
  }
  return only;
}
