import { groupBy, type Evidence } from "#facts";
import type { ExportedFact } from "../graph.js";
import { type Claim, decodeClaims, type Identity, type StatedValue } from "../model/claim.js";
import { compareText } from "../model/compare-text.js";
import { recordNames, statedAliases } from "../model/describe-entity.js";
import { type SourceOf, tidyEvidence, toEvidence } from "../model/evidence.js";
import { nameKey } from "../model/keys.js";
import { decodeLinkClaims, type LinkClaim } from "../model/link-claim.js";
import { bestSpelling } from "../model/spelling.js";
import { isBookkeeping, snakeCase } from "../model/tokens.js";
import type { Database } from "../neo4j/database.js";
import type { SourceNames } from "../source-records.js";

type End = readonly [name: string, labels: string[], id: string | null, guessed: true | null, unlike: string[] | null];

interface Row {
  readonly end: End;
  readonly claims: string;
  readonly links: readonly (readonly [type: string, object: End, claims: string])[];
}

interface DecodedEntity {
  readonly entity: Identity;
  readonly claims: readonly Claim[];
  readonly links: readonly {
    readonly type: string;
    readonly object: Identity;
    readonly claims: readonly LinkClaim[];
  }[];
}

type Fact = Omit<ExportedFact, "sources">;

/** In an order that depends only on the facts. */
export async function* exportFacts(database: Database, sourceNames: SourceNames): AsyncGenerator<ExportedFact> {
  const batches = database.stream<Row>(
    `MATCH (e:_Entity) WHERE e._key IS NOT NULL
     WITH e ORDER BY e._key
     RETURN [e.name, labels(e), e.id, e._guessed, e._unlike] AS end, e._claims AS claims,
       [(e)-[r]->(o) WHERE r._claims IS NOT NULL | [type(r), [o.name, labels(o), o.id, o._guessed, o._unlike], r._claims]] AS links`,
  );
  for await (const rows of batches) {
    const entities = rows.map(decode);
    // A link's source always has a claim on its subject.
    const sourceOf = await sourceNames.lookUp(
      database.read,
      entities.flatMap(({ claims }) => claims.map(({ tag }) => tag)),
    );
    for (const entity of entities) {
      const same = [...groupBy(statementsOf(entity, sourceOf), ([fact]) => JSON.stringify(fact))];
      for (const [, group] of same.sort(([a], [b]) => compareText(a, b))) {
        const { subject, predicate, object, ...details } = group[0][0];
        yield { subject, predicate, object, sources: tidyEvidence(group.map(([, evidence]) => evidence)), ...details };
      }
    }
  }
}

function decode({ end, claims, links }: Row): DecodedEntity {
  return {
    entity: identityOf(end),
    claims: decodeClaims(claims),
    links: links.map(([type, object, text]) => ({ type, object: identityOf(object), claims: decodeLinkClaims(text) })),
  };
}

function identityOf([name, labels, id, guessed, unlike]: End): Identity {
  const [label] = labels.filter((other) => !isBookkeeping(other)).sort();
  return { name, label, id: id ?? undefined, declared: guessed ? [] : undefined, unlike: unlike ?? undefined };
}

/**
 * Links and values name their entities as the graph does. Records and aliases keep the mention that their source made,
 * because they decide what other mentions mean, and must decide the same when they are imported.
 */
function* statementsOf(
  { entity, claims, links }: DecodedEntity,
  sourceOf: SourceOf,
): Generator<readonly [Fact, Evidence]> {
  for (const claim of claims) {
    const source = sourceOf(claim.tag);
    for (const [name, citation] of claim.records ?? []) {
      const fact: Fact = {
        ...asSubject({ ...claim, name }),
        predicate: "type",
        object: claim.label ?? "",
        objectKind: "record",
      };
      yield [fact, toEvidence(source, citation)];
    }
    for (const [object, citation] of claim.aliases ?? []) {
      const subject = claim.id === undefined ? { ...claim, name: aliasedName(claim, entity, claims) } : entity;
      yield [{ ...asSubject(subject), predicate: "alias", object, objectKind: "alias" }, toEvidence(source, citation)];
    }
    for (const [key, value, citation] of claim.values ?? []) {
      yield [{ ...asSubject(entity), predicate: snakeCase(key), ...asLiteral(value) }, toEvidence(source, citation)];
    }
  }
  for (const link of links) {
    const fact = { ...asSubject(entity), predicate: snakeCase(link.type), ...asObject(link.object) };
    for (const { subjectTag, citation } of link.claims) yield [fact, toEvidence(sourceOf(subjectTag), citation)];
  }
}

/** One spelling for all the mentions of a name, whichever sources made them. */
function aliasedName({ name }: Claim, entity: Identity, claims: readonly Claim[]): string {
  const same = (other: string) => nameKey(other) === nameKey(name);
  if (same(entity.name)) return entity.name;
  return bestSpelling([...statedAliases(claims), ...recordNames(claims)].filter(same));
}

function asSubject({ name, label, id, declared, unlike }: Identity) {
  return {
    subject: name,
    ...(label !== undefined && { subjectType: label }),
    ...(declared && { subjectTypeGuessed: true as const }),
    ...(unlike && { subjectUnlike: unlike }),
    ...(id !== undefined && { subjectId: id }),
  };
}

function asObject({ name, label, id, declared, unlike }: Identity) {
  return {
    object: name,
    objectKind: "entity" as const,
    ...(label !== undefined && { objectType: label }),
    ...(declared && { objectTypeGuessed: true as const }),
    ...(unlike && { objectUnlike: unlike }),
    ...(id !== undefined && { objectId: id }),
  };
}

function asLiteral(value: StatedValue): Pick<Fact, "object" | "objectKind"> {
  if (typeof value === "object") return { object: value.date, objectKind: "date" };
  return { object: value, objectKind: typeof value as "string" | "number" | "boolean" };
}
