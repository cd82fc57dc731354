import { type Plan, PROSE_LABELS, type Step } from "#facts";
import { escapeToken } from "../neo4j/escape-token.js";
import { type NameKeys, nameOf, OWN_NAME_KEYS } from "./naming.js";

export interface CompiledPlan {
  readonly cypher: string;
  readonly parameters: Readonly<Record<string, string | number>>;
}

/** Where the walk stands: the node reached, and Cypher for the number of paths to it and for the links of one. */
interface Position {
  readonly node: string;
  readonly paths: string;
  readonly trail: readonly string[] | "trail";
}

/**
 * The query returns one row: `total`, and `answers`, each with its `value` and the stored claims along one path.
 * Neo4j plans each new text at great cost, so all but the relationship types are parameters.
 */
export function compilePlan(
  { anchor, hops, answerLabel, limit }: Plan,
  nameKeys: NameKeys = OWN_NAME_KEYS,
): CompiledPlan {
  const last = hops.at(-1);
  const property = last?.kind === "property" ? last.name : undefined;
  const parameters: Record<string, string | number> = { id: anchor.id, name: anchor.name, limit };
  const lines = [`MATCH (anchor) WHERE elementId(anchor) = $id AND ${nameOf("anchor", nameKeys)} = $name`];
  const { node, paths, trail } = walk(property === undefined ? hops : hops.slice(0, -1), lines);

  if (property === undefined) {
    const labelled = answerLabel === undefined ? "" : ` AND ${hasLabel(node, answerLabel)}`;
    if (answerLabel !== undefined) parameters.label = answerLabel;
    lines.push(
      `WITH ${[...new Set(["anchor", node])].join(", ")}, ${sum(paths)} AS paths, min(${extend(trail)}) AS trail`,
      `WITH ${nameOf(node, nameKeys)} AS value, ${node} = anchor AS isAnchor, paths, trail`,
      `ORDER BY isAnchor, paths DESC, value WHERE value IS NOT NULL${labelled}`,
    );
  } else {
    parameters.property = property;
    lines.push(
      `UNWIND ${node}[$property] AS value`,
      `WITH value, ${sum(paths)} AS paths, min(${extend(trail, node)}) AS trail`,
      "ORDER BY paths DESC, value",
    );
  }
  lines.push(
    "WITH collect({value: value, trail: trail}) AS found",
    "RETURN size(found) AS total,",
    "  [answer IN found[..toInteger($limit)] | {value: answer.value, claims: [fact IN answer.trail | fact._claims]}] AS answers",
  );
  return { cypher: lines.join("\n"), parameters };
}

/** Rows are merged by node between hops, so the work grows with the links crossed and not with the paths. */
function walk(hops: readonly Step[], lines: string[]): Position {
  let position: Position = { node: "anchor", paths: "1", trail: [] };
  hops.forEach((hop, index) => {
    const { node, paths, trail } = position;
    const [link, next] = [`r${String(index + 1)}`, `n${String(index + 1)}`];
    const type = `[${link}:${escapeToken(hop.name)}]`;
    const pattern = `(${node})${hop.inverse ? `<-${type}-` : `-${type}-${hop.mutual ? "" : ">"}`}(${next})`;
    const before = hops[index - 1];
    const undoes = before?.name === hop.name && before.inverse !== hop.inverse;

    if (index < 2) {
      lines.push(`MATCH ${pattern}${undoes ? ` WHERE ${next} <> anchor` : ""}`);
      position = { node: next, paths, trail: [...trail, link] };
    } else if (undoes) {
      // Every path to a node goes on to each neighbour, less the paths that came from that neighbour.
      const previous = `n${String(index - 1)}`;
      lines.push(
        `WITH anchor, ${previous}, ${node}, ${sum(paths)} AS paths, min(${extend(trail)}) AS trail`,
        `WITH anchor, ${node}, sum(paths) AS arrived, collect({node: ${previous}, paths: paths, trail: trail}) AS arrivals`,
        `UNWIND arrivals + [${pattern} | {node: ${next}, link: ${link}}] AS way`,
        `WITH anchor, ${node}, way.node AS ${next}, arrived, sum(way.paths) AS returning, collect(way.link) AS links,`,
        "  head(collect([arrival IN arrivals[..2] WHERE arrival.node <> way.node][0].trail)) AS trail",
        "WHERE returning < arrived",
        `WITH anchor, ${node}, ${next}, (arrived - returning) * size(links) AS paths, trail + links[0] AS trail`,
      );
      position = { node: next, paths: "paths", trail: "trail" };
    } else {
      lines.push(
        `WITH anchor, ${node}, ${sum(paths)} AS paths, min(${extend(trail)}) AS trail`,
        `MATCH ${pattern}`,
        `WITH anchor, ${node}, ${next}, paths, trail + ${link} AS trail`,
      );
      position = { node: next, paths: "paths", trail: "trail" };
    }
  });
  return position;
}

/** Prose gives only broad types, so an entity known from it alone may be of any imported type that it is not unlike. */
function hasLabel(node: string, label: string): string {
  const own = `$label IN labels(${node})`;
  return [...PROSE_LABELS.values()].includes(label) ? own : `(${own} OR NOT $label IN ${node}._unlike)`;
}

function sum(paths: string): string {
  return paths === "1" ? "count(*)" : `sum(${paths})`;
}

function extend(trail: Position["trail"], ...more: string[]): string {
  return trail === "trail" ? [trail, ...more].join(" + ") : `[${[...trail, ...more].join(", ")}]`;
}
