import type { Literal } from "#facts";
import type { Literal as RdfLiteral } from "n3";
import { isAliasHeading } from "../headings.js";
import { parseDate } from "../values/parse-date.js";
import { storedNumber } from "../values/parse-number.js";

export const RDF_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";

/** The predicates that name their subject, best first. */
const NAMING = ["prefLabel", "label", "name", "title"];
const NUMERIC =
  /^(decimal|double|float|gYear|(non)?(Positive|Negative|positive|negative)?[iI]nteger|(unsigned)?([lL]ong|[iI]nt|[sS]hort|[bB]yte))$/;

export function localName(iri: string): string {
  const name = /([^/#:]+)[/#]*$/.exec(iri)?.[1] ?? iri;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Lower is better; undefined when the predicate gives no name. An English or untagged name comes first. */
export function nameRank(predicate: string, language: string): number | undefined {
  const rank = NAMING.indexOf(localName(predicate));
  if (rank === -1) return undefined;
  return 2 * rank + (/^(en\b|$)/i.test(language) ? 0 : 1);
}

export function isAliasPredicate(iri: string): boolean {
  const name = localName(iri);
  return isAliasHeading(name) || name === "hiddenLabel" || name === "nick";
}

/** The classes whose members are terms of the schema, not things to ask about. */
export function isSchemaClass(iri: string): boolean {
  return /^http:\/\/www\.w3\.org\/(1999\/02\/22-rdf-syntax-ns|2000\/01\/rdf-schema|2002\/07\/owl)#\w*(Class|Property|Ontology|Restriction)$/.test(
    iri,
  );
}

/** Everything is one of these, so they say nothing. */
export function isEmptyClass(iri: string): boolean {
  return /^http:\/\/www\.w3\.org\/.*#(Thing|NamedIndividual|Resource)$/.test(iri);
}

/** A literal that does not fit its datatype is kept as text. */
export function typedLiteral({ value, datatype }: RdfLiteral): Literal {
  const kind = localName(datatype.value);
  const text = value.trim();
  if (NUMERIC.test(kind) && /^[+-]?\.?\d/.test(text)) {
    const number = storedNumber(text.replace(/^([+-]?)0+(?=\d)/, "$1"));
    if (typeof number === "number") return { type: "number", value: number };
  } else if (kind === "boolean" && /^(true|false|1|0)$/.test(text)) {
    return { type: "boolean", value: text === "true" || text === "1" };
  } else if (/^date(Time(Stamp)?)?$/.test(kind)) {
    const date = parseDate(kind === "date" ? text.replace(/(Z|[+-]\d\d:\d\d)$/, "") : text);
    if (date !== undefined) return { type: "date", value: date };
  }
  return { type: "string", value };
}
