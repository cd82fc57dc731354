import type { Statement } from "#facts";
import type { NewSource, Sources } from "../graph.js";

/** A group ends at this many statements, with each source counting for one more. A larger source goes alone. */
const GROUP_SIZE = 10_000;

/** Gathers small sources into groups, which have no name twice, and passes large ones on as they are. */
export async function* groupSources(sources: Sources): AsyncGenerator<NewSource[] | NewSource> {
  let group = new Map<string, NewSource>();
  let size = 0;
  for await (const { name, statements } of sources) {
    const batches = (async function* () {
      yield* statements;
    })();
    const start: Statement[] = [];
    for (let next = await batches.next(); !next.done; next = await batches.next()) {
      for (const statement of next.value) start.push(statement);
      if (start.length > GROUP_SIZE) break;
    }
    if (group.size > 0 && (size + start.length > GROUP_SIZE || group.has(name))) {
      yield [...group.values()];
      [group, size] = [new Map<string, NewSource>(), 0];
    }
    if (start.length > GROUP_SIZE) {
      const whole = async function* (): AsyncGenerator<readonly Statement[]> {
        yield start;
        yield* batches;
      };
      yield { name, statements: whole() };
    } else {
      group.set(name, { name, statements: [start] });
      size += start.length + 1;
    }
  }
  if (group.size > 0) yield [...group.values()];
}
