import { type ExtractorManifest, MAX_SPAN, REFERENCE, type Window } from "#extraction";
import { groupBy } from "#facts";
import type { LabelledMention, LabelledText } from "./labelled-text.js";

export interface TrainingWindow {
  readonly window: Window;
  readonly labelled: LabelledText;
}

interface Placed extends LabelledMention {
  readonly first: number;
  readonly last: number;
}

/** The mentions that lie in the window, on whole units. Two on the same units are one cell. */
function placeMentions({ window: { units }, labelled }: TrainingWindow): Placed[][] {
  const placed = labelled.mentions.flatMap((mention) => {
    const first = units.findIndex(({ end }) => end > mention.start);
    const last = units.findLastIndex(({ start }) => start < mention.end);
    const inside = mention.start >= (units[0]?.start ?? 0) && mention.end <= (units.at(-1)?.end ?? 0);
    return inside && first <= last && last - first < MAX_SPAN ? [{ ...mention, first, last }] : [];
  });
  return [...groupBy(placed, ({ first, last }) => `${first} ${last}`).values()];
}

/** A fact is put on the closest two mentions of its ends, names before pronouns. Other pairs of them are left open. */
function factCells(cells: readonly Placed[][], subject: number, object: number): [number, number][] {
  const of = (entity: number): { index: number; mention: Placed }[] =>
    cells.flatMap((own, index) =>
      own.filter((mention) => mention.entity === entity).map((mention) => ({ index, mention })),
    );
  const penalty = ({ type }: Placed): number => (type === REFERENCE ? 1000 : 0);
  return of(subject)
    .flatMap((a) =>
      of(object).map((b) => ({
        a,
        b,
        cost: Math.abs(a.mention.first - b.mention.first) + penalty(a.mention) + penalty(b.mention),
      })),
    )
    .filter(({ a, b }) => a.index !== b.index)
    .sort((x, y) => x.cost - y.cost)
    .map(({ a, b }) => [a.index, b.index]);
}

/** The argument of `Pfn.losses`. Spans are numbered through the whole batch. */
export function buildBatch(
  windows: readonly TrainingWindow[],
  labels: Pick<ExtractorManifest, "types" | "relations">,
): object {
  const names = labels.relations.map(({ name }) => name);
  const batch = {
    spans: [] as number[][],
    types: [] as boolean[][],
    facts: [] as number[][],
    trusts: [] as number[],
  };
  const rows = windows.map((own, row) => {
    const cells = placeMentions(own);
    const offset = batch.spans.length;
    for (const { first, last, type, pronoun, trust = 1 } of cells.map(([mention]) => mention as Placed)) {
      batch.trusts.push(trust);
      batch.spans.push([row, first, last]);
      batch.types.push(
        labels.types.map((label) =>
          type === undefined
            ? label.name !== REFERENCE
            : label.name === type && (!pronoun || (label.pronoun ?? pronoun) === pronoun),
        ),
      );
    }
    const { facts, coverage } = own.labelled;
    for (const { subject, relation, object } of facts) {
      for (const [rank, [from, to]] of factCells(cells, subject, object).entries()) {
        batch.facts.push([offset + from, offset + to, names.indexOf(relation), Number(rank === 0)]);
      }
    }
    return { ...own.window.tensors, entityCoverage: coverage.entities, relationCoverage: names.map(coverage.relation) };
  });
  return { ...batch, rows };
}
