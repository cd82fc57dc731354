import { normaliseName } from "#facts";
import { REFERENCE } from "./extractor-manifest.js";
import { type Referent, referentOf } from "./referring-words.js";
import { type DocumentEntity, type NamedMention, resolveNames } from "./resolve-names.js";

type Resolved = DocumentEntity | undefined;

const SENTENCES_BACK = 3;
/** A name is ruled out for a pronoun only where the model is fairly sure of it. */
const UNLIKELY = 0.15;
const VALUES = new Set(["TIME", "NUM"]);
/** Stands for a name or a pronoun that could not be settled. It is a rival like any other. */
const SOMEONE: DocumentEntity = { name: "", type: "PER" };

function fits(referent: Referent, entity: DocumentEntity, bound: Referent | undefined): boolean {
  if (referent === "it") return entity.type !== "PER";
  if (referent !== "he" && referent !== "she") return entity.type === referent;
  if (entity.type !== "PER") return false;
  if (bound) return bound === referent;
  const { she = 0.5 } = entity;
  return (referent === "she" ? she : 1 - she) >= UNLIKELY;
}

/** Looks in the nearest sentence that has anything fitting. Where that leaves a doubt, there is no answer. */
function antecedent(
  referent: Referent,
  earlier: readonly (readonly DocumentEntity[])[],
  bound: ReadonlyMap<DocumentEntity, Referent>,
): Resolved {
  for (const entities of earlier) {
    const fitting = [...new Set(entities.filter((entity) => fits(referent, entity, bound.get(entity))))];
    const [first] = fitting;
    if (!first) continue;
    const opens = first === entities[0];
    if (referent === "it") return opens ? first : undefined;
    return fitting.length === 1 || (opens && (referent === first.type || bound.has(first))) ? first : undefined;
  }
  return undefined;
}

/** The entity of each mention of each sentence: a surname's full name, a pronoun's antecedent, or none. */
export function resolveReferences(sentences: readonly (readonly NamedMention[])[]): Resolved[][] {
  const names = resolveNames(sentences.flat().filter(({ type }) => type !== REFERENCE));
  const bound = new Map<DocumentEntity, Referent>();
  const history: DocumentEntity[][] = [];
  return sentences.map((mentions) => {
    const own: DocumentEntity[] = [];
    history.unshift(own);
    history.length = Math.min(history.length, SENTENCES_BACK + 1);
    return mentions.map(({ text, type }) => {
      const referent = type === REFERENCE ? referentOf(text) : undefined;
      const found =
        type === REFERENCE ? referent && antecedent(referent, history, bound) : names.get(normaliseName(text));
      const entity = found === SOMEONE ? undefined : found;
      const personal = referent === "he" || referent === "she";
      if (entity && personal) bound.set(entity, referent);
      if (entity && !VALUES.has(type)) own.push(entity);
      else if (personal || type === "PER") own.push(SOMEONE);
      return entity;
    });
  });
}
