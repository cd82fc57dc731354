import { AskgraphError, schemaWords, type Mention, type Statement } from "#facts";
import type { Quad } from "n3";
import { givenColumns } from "../given-columns.js";
import type { ColumnMapping } from "../mapping.js";
import { statementsOf } from "../rows.js";
import type { Input, Source } from "../source.js";
import { typeName } from "../type-name.js";
import { readLiteral } from "../values/read-literal.js";
import { nTriplesRows, turtleRows, type RdfRow } from "./rdf-rows.js";
import { surveyRdf, type Survey } from "./survey-rdf.js";
import { isAliasPredicate, localName, nameRank, RDF_TYPE, typedLiteral } from "./vocabulary.js";

/** Predicates whose objects are addresses, although RDF writes them as it does things. */
const ADDRESS = /^(homepage|page|url|website|mbox|phone|depiction|image|img|logo|thumbnail|seeAlso|sameAs)$/;

export async function openRdf(input: Input, format: "turtle" | "ntriples"): Promise<Source> {
  const rows = format === "turtle" ? turtleRows(input) : nTriplesRows(input);
  const survey = await surveyRdf(rows, input.name);
  if (survey.resources.size === 0) throw new AskgraphError("bad_input", `${input.name} holds no triples.`);
  const given = givenColumns(
    input.mapping,
    [...new Set(survey.predicates.map((iri) => termName(iri, survey)))],
    input.name,
  );
  const unnamed = [...survey.resources.values()].filter(({ name, inSchema }) => name === undefined && !inSchema).length;
  const notes =
    unnamed === 0
      ? []
      : [`${unnamed} of ${survey.resources.size} subjects have no label and are named by the end of their IRI.`];
  return {
    decisions: {
      format,
      ...(given.size > 0 && { columns: Object.fromEntries(given) }),
      ...(notes.length > 0 && { notes }),
    },
    statements: statementsOf(rows, input, rdfStatements(survey, given)),
  };
}

function rdfStatements(survey: Survey, given: ReadonlyMap<string, ColumnMapping>): (row: RdfRow) => Statement[] {
  const declared = new WeakSet<object>();
  return ({ line, quad }) => {
    const resource = survey.resources.get(quad.subject.id);
    if (!resource || resource.inSchema) return [];
    const subject = mentionOf(quad.subject, survey);
    const place = { row: line };
    const statements: Statement[] = [];
    if (!declared.has(resource)) {
      declared.add(resource);
      const others = typesOf(resource.classes, survey)
        .slice(1)
        .map((type) => ({ ...subject, type }));
      for (const typed of [subject, ...others]) statements.push({ kind: "entity", subject: typed, place });
    }
    const statement = statementOf(
      quad,
      { subject, place },
      survey,
      given.get(termName(quad.predicate.value, survey)) ?? {},
    );
    return statement ? [...statements, statement] : statements;
  };
}

function statementOf(
  { predicate: { value: iri }, object }: Quad,
  about: Pick<Statement, "subject" | "place">,
  survey: Survey,
  column: ColumnMapping,
): Statement | undefined {
  const predicate = column.predicate ?? termName(iri, survey);
  const { as } = column;
  const text = object.value.trim();
  if (iri === RDF_TYPE || as === "skip" || text === "") return undefined;
  if (as === "string" || as === "number" || as === "date" || as === "boolean") {
    return { kind: "value", ...about, predicate, object: readLiteral(text, { ...column, as }) };
  }
  if (object.termType !== "Literal") {
    const isAddress = as === undefined && ADDRESS.test(localName(iri)) && !survey.resources.has(object.id);
    if (isAddress)
      return {
        kind: "value",
        ...about,
        predicate,
        object: { type: "string", value: text.replace(/^(mailto|tel):/, "") },
      };
    return { kind: "link", ...about, predicate, object: mentionOf(object, survey) };
  }
  if (as === "entity")
    return {
      kind: "link",
      ...about,
      predicate,
      object: { name: text, ...(column.type && { type: column.type, guessedType: true }) },
    };
  // Beside a name, a title is a job or a form of address.
  const names =
    nameRank(iri, "") !== undefined &&
    (localName(iri) !== "title" || text === about.subject.name || object.language !== "");
  if (!names && as !== "alias" && !isAliasPredicate(iri))
    return { kind: "value", ...about, predicate, object: typedLiteral(object) };
  return text === about.subject.name ? undefined : { kind: "alias", ...about, alias: text };
}

function mentionOf(term: Quad["object"], survey: Survey): Mention {
  const resource = survey.resources.get(term.id);
  const [type] = typesOf(resource?.classes ?? [], survey);
  const id =
    term.termType === "BlankNode" ? `urn:blank:${survey.digest}:${encodeURIComponent(term.value)}` : term.value;
  return { name: resource?.name ?? localName(term.value).replaceAll("_", " "), ...(type && { type }), id };
}

/** Sorted, so that the order of the triples does not change which comes first. */
function typesOf(classes: readonly string[], survey: Survey): string[] {
  const labels = classes
    .map((iri) => termName(iri, survey))
    .map((name) => (/^\p{Lu}[\p{L}\p{N}]*$/u.test(name) ? name : typeName(schemaWords(name))));
  return [...new Set(labels)].sort();
}

/** The end of the IRI, unless that is a code such as P57 and the file gives a label. */
function termName(iri: string, { resources }: Survey): string {
  const name = localName(iri);
  return /\d/.test(name) ? (resources.get(iri)?.name ?? name) : name;
}
