import type { AnswerValue, Entity, StepKey } from "#facts";
import type { GraphReader, Neighbours } from "#graph";
import { reverseKey, stepOf } from "../catalog.js";
import { MAX_HOPS } from "../parser/index.js";
import { comparable } from "../question-pairs.js";

export interface FoundPath {
  readonly path: readonly StepKey[];
  /** The F1 of what it leads to against the expected answers. */
  readonly fit: number;
}

/** Each node reached, with the node that it was reached from, or null when there were several. */
type Frontier = Map<AnswerValue, AnswerValue | null>;

/** A path through more entities than this is not what a question with a listed answer means. */
const MAX_FRONTIER = 2000;
const MAX_CACHED = 500_000;

/** Finds the paths that lead from an entity to given answers. It keeps the neighbourhoods that it has read. */
export class PathFinder {
  readonly #neighbours = new Map<AnswerValue, Neighbours>();
  readonly #names = new Map<Entity, string[]>();

  constructor(
    private readonly graph: GraphReader,
    private readonly entities: ReadonlyMap<string, Entity>,
  ) {}

  async find(subject: Entity, answers: readonly string[]): Promise<FoundPath[]> {
    if (this.#neighbours.size > MAX_CACHED) this.#neighbours.clear();
    const expected = new Set(answers.map(comparable));
    // Any more results, and fewer than a third of them are right.
    const mostResults = 3 * expected.size + 2;
    const found: FoundPath[] = [];
    let level = [{ path: [] as StepKey[], frontier: new Map([[subject.id, null]]) as Frontier }];
    for (let hops = 1; hops <= MAX_HOPS; hops++) {
      await this.#read(level.flatMap(({ frontier }) => [...frontier.keys()]));
      const next: typeof level = [];
      for (const { path, frontier } of level) {
        for (const [key, reached] of this.#expand(
          frontier,
          path.at(-1),
          hops < MAX_HOPS ? Math.max(MAX_FRONTIER, mostResults) : mostResults,
        )) {
          const isValue = stepOf(key).kind === "property";
          const fit = reached.size <= mostResults ? this.#fit(reached, isValue, expected, subject) : 0;
          if (fit > 0) found.push({ path: [...path, key], fit });
          if (!isValue) next.push({ path: [...path, key], frontier: reached });
        }
      }
      level = next;
    }
    return found;
  }

  async #read(ids: readonly AnswerValue[]): Promise<void> {
    const unread = [...new Set(ids.filter((id) => !this.#neighbours.has(id)))].map(String);
    if (unread.length === 0) return;
    const read = await this.graph.neighbours(unread);
    for (const id of unread) this.#neighbours.set(id, read.get(id) ?? new Map());
  }

  /** Where each step leads from the frontier, as a plan would follow it, leaving out steps that lead to too many. */
  #expand(frontier: Frontier, arrival: StepKey | undefined, most: number): [StepKey, Frontier][] {
    const back = arrival && reverseKey(stepOf(arrival));
    const reached = new Map<StepKey, Frontier>();
    for (const [node, cameFrom] of frontier) {
      for (const [key, targets] of this.#neighbours.get(node) ?? []) {
        const own = reached.get(key) ?? (new Map() as Frontier);
        reached.set(key, own);
        for (const target of targets) {
          if (own.size > most) break;
          if (key !== back || target !== cameFrom) own.set(target, own.has(target) ? null : node);
        }
      }
    }
    return [...reached].filter(([, own]) => own.size > 0 && own.size <= most);
  }

  #fit(reached: Frontier, isValue: boolean, expected: ReadonlySet<string>, subject: Entity): number {
    const right = [...reached.keys()].filter((target) =>
      isValue ? expected.has(comparable(target)) : this.#namesOf(String(target)).some((name) => expected.has(name)),
    );
    // People leave the subject out of its own answers, so a path is none the worse for leading back to it.
    const given = reached.size - Number(reached.has(subject.id) && !right.includes(subject.id));
    return (2 * Math.min(right.length, expected.size)) / (given + expected.size);
  }

  #namesOf(id: string): string[] {
    const entity = this.entities.get(id);
    if (!entity) return [];
    const names = this.#names.get(entity) ?? [entity.name, ...entity.aliases].map(comparable);
    this.#names.set(entity, names);
    return names;
  }
}
