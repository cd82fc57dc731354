import { type Mention, normaliseName, schemaWords, type Statement } from "#facts";
import type { Holds } from "./alignment.js";

export interface ImportedPredicate {
  readonly name: string;
  readonly holds: Holds;
  /** From each subject's normalised name to its objects'. */
  readonly facts: Map<string, Set<string>>;
}

function holdsOf(statement: Statement & { kind: "link" | "value" }): Holds {
  if (statement.kind === "link") return "entity";
  const { type, value } = statement.object;
  return type !== "string" ? type : /^\D{0,3}\d/.test(value) ? "figure" : "text";
}

function addTo(sets: Map<string, Set<string>>, key: string, member: string): void {
  sets.set(key, (sets.get(key) ?? new Set<string>()).add(member));
}

/** What is known of the imported facts: their predicates, their types, and the names in each. */
export class Survey {
  /** By their words. */
  readonly predicates = new Map<string, ImportedPredicate>();
  /** From each type to the normalised names that have it. */
  readonly types = new Map<string, Set<string>>();
  private readonly recordNames = new Map<string, string>();

  /** Takes all the statements at once, as a link may name by id a record that comes later. */
  constructor(statements: readonly Statement[]) {
    for (const { kind, subject } of statements) {
      if (kind === "entity" && subject.id !== undefined)
        this.recordNames.set(`${subject.type} ${subject.id}`, subject.name);
    }
    for (const statement of statements) {
      const subject = this.note(statement.subject);
      if (statement.kind === "entity" || statement.kind === "alias") continue;
      const key = schemaWords(statement.predicate);
      const predicate = this.predicates.get(key) ?? {
        name: statement.predicate,
        holds: holdsOf(statement),
        facts: new Map(),
      };
      this.predicates.set(key, predicate);
      addTo(
        predicate.facts,
        subject,
        statement.kind === "link" ? this.note(statement.object) : normaliseName(String(statement.object.value)),
      );
    }
  }

  private note({ name, type, id }: Mention): string {
    const key = normaliseName(this.recordNames.get(`${type} ${id}`) ?? name);
    if (type !== undefined) addTo(this.types, type, key);
    return key;
  }
}
