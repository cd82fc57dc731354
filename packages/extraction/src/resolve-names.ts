import { groupBy, hasChinese, normaliseName } from "#facts";

export interface NamedMention {
  readonly text: string;
  readonly type: string;
  readonly confidence: number;
  readonly she?: number;
  /** The position of its sentence in the document. */
  readonly sentence: number;
}

/** One thing that a document speaks of, under its fullest name. */
export interface DocumentEntity {
  readonly name: string;
  readonly type: string;
  readonly she?: number;
}

interface Name extends DocumentEntity {
  readonly key: string;
  readonly sentences: ReadonlySet<number>;
  readonly first: number;
}

const LEGAL_FORM = /,? (ltd|limited|inc|co|corp|corporation|llc|plc|gmbh|ag|sa|bv|ab)\.?$|(股份)?(有限)?(责任)?公司$/;

function describe(key: string, mentions: readonly [NamedMention, ...NamedMention[]]): Name {
  const weight = (own: readonly NamedMention[]): number => own.reduce((sum, { confidence }) => sum + confidence, 0);
  const typed = [...groupBy(mentions, ({ type }) => type).values()].reduce((a, b) => (weight(b) > weight(a) ? b : a));
  // A heading in capitals is not how the name is spelt.
  const { text: name } = mentions.find(({ text }) => text !== text.toUpperCase()) ?? mentions[0];
  const sentences = new Set(mentions.map(({ sentence }) => sentence));
  return { key, name, type: typed[0].type, she: typed[0].she, sentences, first: mentions[0].sentence };
}

/** The shorter forms by which a document may go on to call a name. */
function shortForms({ key, name, type }: Name): string[] {
  const words = key.split(/[ ·]/);
  if (type === "PER") {
    const endings = words.slice(1).map((_, index) => words.slice(index + 1).join(" "));
    return words.length < 2 ? [] : [...endings, words[0] ?? "", `${words[0]} ${words.at(-1)}`];
  }
  if (type !== "ORG") return [];
  const bare = key.replace(LEGAL_FORM, "");
  if (hasChinese(key)) return [bare];
  const initials = name.match(/(?<![\p{L}'’])\p{Lu}/gu)?.join("") ?? "";
  return [bare, words[0] ?? "", ...(initials.length > 2 && words.length > 2 ? [initials.toLowerCase()] : [])];
}

/** "Sony" beside "Sony Music", or before it, is another firm. */
function mayShorten(short: Name, full: Name): boolean {
  if (short.type !== full.type || short === full) return false;
  if (full.key.replace(LEGAL_FORM, "") === short.key) return true;
  if (short.type === "PER" || !full.key.startsWith(short.key)) return full.first <= short.first;
  return full.first < short.first && ![...short.sentences].some((sentence) => full.sentences.has(sentence));
}

/** From each normalised name to its entity. A surname that two people in the document bear has none. */
export function resolveNames(mentions: readonly NamedMention[]): Map<string, DocumentEntity | undefined> {
  const names = Array.from(
    groupBy(mentions, ({ text }) => normaliseName(text)),
    (entry) => describe(...entry),
  );
  const forms = names.flatMap((full) => shortForms(full).map((form) => ({ form, full })));
  const fullNames = groupBy(forms, ({ form }) => form);
  const resolved = new Map<string, DocumentEntity | undefined>();
  for (const name of names.sort((a, b) => b.key.length - a.key.length)) {
    const fuller = (fullNames.get(name.key) ?? []).filter(({ full }) => mayShorten(name, full));
    const entities = [...new Set(fuller.map(({ full }) => resolved.get(full.key)))];
    const unclear = entities.length > 1 && name.type === "PER";
    resolved.set(name.key, unclear ? undefined : entities.length === 1 ? entities[0] : name);
  }
  return resolved;
}
