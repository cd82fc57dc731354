import type { AnswerValue, Place } from "#facts";
import { compareText } from "./compare-text.js";
import { bestSpelling } from "./spelling.js";

/** Where a statement was made. A bare number is a row. */
export type Citation = number | (Place & { readonly origin?: string });

export type StatedValue = AnswerValue | { readonly date: string };

/** A mention, reduced to what decides which entity it means. */
export interface Identity {
  readonly name: string;
  readonly label?: string;
  readonly id?: string;
  /** Present when the label is a guess: the labels of the source's own records. */
  readonly declared?: readonly string[];
  /** Present when the mention was extracted from prose: the labels of the entities that it cannot mean. */
  readonly unlike?: readonly string[];
  /** An untyped mention that only gives aliases. It has no links, so it can belong to several namesakes. */
  readonly aliasOnly?: true;
}

/** All that one load says of one mention, links apart. An entity is derived from the claims that it holds. */
export interface Claim extends Identity {
  /** The load's id, then a digest of the identity. Unique among the claims of one entity or of one name. */
  readonly tag: string;
  readonly records?: readonly (readonly [name: string, Citation])[];
  readonly aliases?: readonly (readonly [alias: string, Citation])[];
  readonly values?: readonly (readonly [key: string, StatedValue, Citation])[];
}

/** A record that other mentions can join. */
export function isRecord(claim: Claim): boolean {
  return claim.records !== undefined && (claim.id !== undefined || claim.label !== undefined);
}

/** Joins the parts of one claim that came in different chunks. */
export function mergeClaims(earlier: Claim | undefined, later: Claim): Claim {
  if (!earlier) return later;
  return {
    ...earlier,
    name: bestSpelling([earlier.name, later.name], earlier.id),
    records: concat(earlier.records, later.records),
    aliases: concat(earlier.aliases, later.aliases),
    values: concat(earlier.values, later.values),
  };
}

function concat<Item>(a: readonly Item[] | undefined, b: readonly Item[] | undefined): readonly Item[] | undefined {
  return a && b ? [...a, ...b] : (a ?? b);
}

export function encodeClaims(claims: readonly Claim[]): string {
  return JSON.stringify(claims.toSorted((a, b) => compareText(a.tag, b.tag)));
}

export function decodeClaims(text: string): readonly Claim[] {
  return JSON.parse(text) as Claim[];
}
