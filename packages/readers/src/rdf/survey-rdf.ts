import { createHash } from "node:crypto";
import { scanRows, type Rows } from "../rows.js";
import { detach } from "../text/detach.js";
import type { RdfRow } from "./rdf-rows.js";
import { isEmptyClass, isSchemaClass, nameRank, RDF_TYPE } from "./vocabulary.js";

export interface Resource {
  /** Where it is first a subject. */
  readonly line: number;
  name?: string;
  nameRank: number;
  readonly classes: string[];
  inSchema: boolean;
}

export interface Survey {
  /** Every subject, by the library's id of its term. A name and a type may stand anywhere in the file. */
  readonly resources: ReadonlyMap<string, Resource>;
  readonly predicates: readonly string[];
  /** Of the triples, so that the blank nodes of different files stay apart. */
  readonly digest: string;
}

export async function surveyRdf(rows: Rows<RdfRow>, file: string): Promise<Survey> {
  const resources = new Map<string, Resource>();
  const predicates = new Set<string>();
  const hash = createHash("sha256");
  await scanRows(rows, file, ({ line, quad: { subject, predicate, object } }) => {
    hash.update(`${subject.id} ${predicate.id} ${object.id}\n`);
    let resource = resources.get(subject.id);
    if (!resource)
      resources.set(detach(subject.id), (resource = { line, nameRank: Infinity, classes: [], inSchema: false }));
    if (!predicates.has(predicate.value)) predicates.add(detach(predicate.value));

    if (object.termType === "Literal") {
      const rank = nameRank(predicate.value, object.language) ?? Infinity;
      if (rank < resource.nameRank && object.value.trim() !== "")
        Object.assign(resource, { name: detach(object.value.trim()), nameRank: rank });
    } else if (predicate.value === RDF_TYPE && object.termType === "NamedNode") {
      if (isSchemaClass(object.value)) resource.inSchema = true;
      else if (!isEmptyClass(object.value)) resource.classes.push(detach(object.value));
    }
  });
  return { resources, predicates: [...predicates], digest: hash.digest("hex").slice(0, 16) };
}
