import { type Reading, REFERENCE, typedValue } from "#extraction";
import { normaliseName, overlaps } from "#facts";
import type { ExportedFact } from "#graph";
import { Lexicon } from "#linking";
import type { LabelledMention, LabelledText } from "./labelled-text.js";

const LONGEST_NAME = 60;
/** How far a sentence is trusted not to state a fact that the graph lacks. Finding such facts is the point. */
const COVERAGE = { withFact: 0.9, knownNames: 0.7, newNames: 0.15 };

/** Labels sentences by the imported facts whose two ends they mention. */
export class FactLabeller {
  private readonly lexicon = new Lexicon();
  /** Every name and value has a number. */
  private readonly numbers = new Map<string, number>();
  private readonly relations = new Map<string, Set<string>>();

  add({ subject, predicate, object, objectKind, sources }: ExportedFact): void {
    if (objectKind === "record" || objectKind === "boolean" || sources.every(({ model }) => model !== undefined))
      return;
    const [from, name] = [this.number(subject, true), String(object)];
    if (objectKind === "alias") return this.lexicon.add({ id: String(from), name, aliases: [], labels: [], steps: [] });
    if (name.length > LONGEST_NAME) return;
    const pair = `${from} ${this.number(name, objectKind === "entity" || objectKind === "string")}`;
    this.relations.set(pair, (this.relations.get(pair) ?? new Set<string>()).add(predicate.replaceAll("_", " ")));
  }

  /** `reading` is a general extractor's, which finds dates, numbers and new names. */
  label(text: string, reading: Reading): LabelledText {
    const mentions: LabelledMention[] = [];
    const keep = (mention: LabelledMention): unknown =>
      mentions.some((other) => overlaps(other, mention)) || mentions.push(mention);
    for (const { start, end, candidates } of this.lexicon
      .scan(text)
      .sort((a, b) => b.end - b.start - (a.end - a.start))) {
      // A common word that happens to be a name, such as "it" or "up", is not one here.
      const isCommon = /^[a-z ]+$/.test(text.slice(start, end)) && /\p{Lu}/u.test(candidates[0]?.entity.name ?? "");
      if (!isCommon) keep({ start, end, entity: Number(candidates[0]?.entity.id) });
    }
    const names = mentions.length;
    let hasNewName = false;
    for (const { start, end, type } of reading.mentions) {
      const value = typedValue(text.slice(start, end), type);
      const entity = value && this.numbers.get(normaliseName(String(value.value)));
      if (entity !== undefined) keep({ start, end, entity });
      else hasNewName ||= type === REFERENCE || (!value && !mentions.some((other) => overlaps(other, { start, end })));
    }
    const entities = /[?？]$/.test(text) ? [] : [...new Set(mentions.map(({ entity }) => entity))];
    const facts = entities.flatMap((subject) =>
      entities.flatMap((object) =>
        Array.from(this.relations.get(`${subject} ${object}`) ?? [], (relation) => ({ subject, relation, object })),
      ),
    );
    const trust =
      facts.length > 0 ? COVERAGE.withFact : names > 1 && !hasNewName ? COVERAGE.knownNames : COVERAGE.newNames;
    return { text, mentions, facts, coverage: { entities: 0.8, relation: () => trust } };
  }

  private number(name: string, isName: boolean): number {
    const key = normaliseName(name);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    if (isName) this.lexicon.add({ id: String(this.numbers.size), name, aliases: [], labels: [], steps: [] });
    return this.numbers.set(key, this.numbers.size).size - 1;
  }
}
