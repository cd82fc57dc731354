import { type AnswerValue, stepKey, type StepKey } from "#facts";
import type { Neighbours } from "../graph-reader.js";
import type { Query } from "../neo4j/database.js";
import { toAnswerValues } from "../neo4j/property-values.js";
import { askableKeys, type NameKeys } from "./naming.js";

interface Row {
  readonly id: string;
  readonly properties: readonly (readonly [key: string, value: unknown])[];
  readonly outgoing: readonly (readonly [type: string, ids: string[]])[];
  readonly incoming: Row["outgoing"];
}

export async function readNeighbours(
  query: Query,
  ids: readonly string[],
  nameKeys: NameKeys,
): Promise<Map<string, Neighbours>> {
  const rows = await query<Row>(
    `UNWIND $ids AS id
     MATCH (n) WHERE elementId(n) = id
     RETURN id,
       [key IN keys(n) WHERE NOT key STARTS WITH '_' | [key, n[key]]] AS properties,
       COLLECT { MATCH (n)-[r]->(m) WITH type(r) AS type, collect(DISTINCT elementId(m)) AS ends RETURN [type, ends] } AS outgoing,
       COLLECT { MATCH (n)<-[r]-(m) WITH type(r) AS type, collect(DISTINCT elementId(m)) AS ends RETURN [type, ends] } AS incoming`,
    { ids },
  );
  return new Map(rows.map((row) => [row.id, toNeighbours(row, nameKeys)]));
}

function toNeighbours({ properties, outgoing, incoming }: Row, nameKeys: NameKeys): Neighbours {
  const neighbours = new Map<StepKey, readonly AnswerValue[]>();
  const values = new Map(properties);
  for (const name of askableKeys([...values.keys()], nameKeys)) {
    neighbours.set(stepKey({ kind: "property", name, inverse: false }), toAnswerValues(values.get(name)));
  }
  for (const [name, ends] of outgoing) neighbours.set(stepKey({ kind: "relationship", name, inverse: false }), ends);
  for (const [name, ends] of incoming) neighbours.set(stepKey({ kind: "relationship", name, inverse: true }), ends);
  return neighbours;
}
