import { normaliseName } from "#facts";
import type { Identity } from "./claim.js";
import { digest } from "./digest.js";
import { memoise } from "./memoise.js";

const IRI = /^[a-z][a-z\d+.-]+:\S+$/i;

export const SOURCE_ID_LENGTH = 11;
/** A load is one version of a source: the source's id and a digit. */
export const LOAD_ID_LENGTH = SOURCE_ID_LENGTH + 1;
export const TAG_LENGTH = LOAD_ID_LENGTH + 6;

/** Quoted, so that no key is the start of another, and short enough for an index. */
function quote(text: string): string {
  return JSON.stringify(text.length > 100 ? text.slice(0, 80) + digest(text, 22) : text);
}

/** Equal for all spellings of a name. The key of every entity that goes by this name alone starts with it. */
export const nameKey = memoise((name) => quote(normaliseName(name) || name));

/** The key of the entity that a mention makes when it joins no other. */
export function ownKey({ name, label = "", id }: Identity): string {
  if (id === undefined) return nameKey(name) + label;
  return `#${quote(id)}${IRI.test(id) ? "" : label}`;
}

export function sourceId(sourceName: string): string {
  return digest(sourceName, SOURCE_ID_LENGTH);
}

/** The source that a tag, a load's id or a link's claim belongs to. */
export function sourceIdIn(tag: string): string {
  return tag.slice(0, SOURCE_ID_LENGTH);
}

export function tagOf(load: string, identity: Identity): string {
  const { label, declared, aliasOnly, unlike } = identity;
  const parts = [ownKey(identity), label, declared, aliasOnly, ...(unlike ? [unlike] : [])];
  return load + digest(JSON.stringify(parts), TAG_LENGTH - LOAD_ID_LENGTH);
}
