import type { Citation } from "./claim.js";
import { LOAD_ID_LENGTH, TAG_LENGTH } from "./keys.js";

/** One statement of a link. The tags say which claims it follows when they move to another entity. */
export interface LinkClaim {
  readonly subjectTag: string;
  readonly objectTag: string;
  readonly citation: Citation;
}

export const LINK_CLAIM_SEPARATOR = "\n";
const CITATION_START = 2 * TAG_LENGTH - LOAD_ID_LENGTH;

/** Starts with the load's id. With only a row to cite, it is short enough for Neo4j to keep inline. */
export function encodeLinkClaim({ subjectTag, objectTag, citation }: LinkClaim): string {
  return subjectTag + objectTag.slice(LOAD_ID_LENGTH) + JSON.stringify(citation);
}

export function decodeLinkClaims(text: string): LinkClaim[] {
  return text.split(LINK_CLAIM_SEPARATOR).map((line) => ({
    subjectTag: line.slice(0, TAG_LENGTH),
    objectTag: line.slice(0, LOAD_ID_LENGTH) + line.slice(TAG_LENGTH, CITATION_START),
    citation: JSON.parse(line.slice(CITATION_START)) as Citation,
  }));
}
