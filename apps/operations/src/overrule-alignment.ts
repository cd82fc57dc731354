import type { Alignment } from "#extraction";
import { AskgraphError, schemaWords } from "#facts";
import type { Graph } from "#graph";
import { applyAlignment, changeOverrules, readVocabulary, type Vocabulary } from "./alignment.js";

function checkTargets(isType: boolean, targets: readonly string[], { survey }: Vocabulary): void {
  if (!isType && targets.length > 1)
    throw new AskgraphError("bad_input", "A relation can be stored under one predicate only.");
  const known = isType ? [...survey.types.keys()] : Array.from(survey.predicates.values(), ({ name }) => name);
  for (const target of targets) {
    const words = schemaWords(isType ? target : target.replace(/^\^/, ""));
    if (!known.some((name) => schemaWords(name) === words)) {
      throw new AskgraphError(
        "not_found",
        `No imported ${isType ? "type" : "predicate"} is called "${target}". There are: ${known.join(", ") || "none"}.`,
      );
    }
    if (target.startsWith("^") && survey.predicates.get(words)?.holds !== "entity") {
      throw new AskgraphError("bad_input", `"${target.slice(1)}" holds values, so it cannot be reversed.`);
    }
  }
}

/** Ties an extracted relation or type to imported ones. No targets keep it apart; undefined leaves it to askgraph again. */
export async function overruleAlignment(
  graph: Graph,
  extracted: string,
  targets: readonly string[] | undefined,
): Promise<Alignment> {
  const vocabulary = await readVocabulary(graph);
  const name = [...vocabulary.types, ...vocabulary.relations.map((relation) => relation.name)].find(
    (own) => schemaWords(own) === schemaWords(extracted),
  );
  if (name === undefined) {
    throw new AskgraphError(
      "not_found",
      `The extractor has no relation or type "${extracted}". \`askgraph extract --schema\` lists them.`,
    );
  }
  checkTargets(vocabulary.types.includes(name), targets ?? [], vocabulary);
  await changeOverrules(graph, (current) => {
    const others = current.filter(([own]) => own !== name);
    return targets ? [...others, [name, [...targets]]] : others;
  });
  return applyAlignment(graph);
}
