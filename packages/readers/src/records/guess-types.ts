import { normaliseName } from "#facts";
import { headingSubject, isPersonHeading, isThingHeading } from "../headings.js";
import { typeName } from "../type-name.js";
import type { Sampled } from "../values/value-sample.js";

export interface EntityColumn {
  readonly heading: string;
  readonly values: readonly Sampled[];
  readonly byId: boolean;
  readonly nestedIds: ReadonlyMap<string, string>;
  readonly givenType: string | undefined;
}

interface Member extends EntityColumn {
  readonly subject: string;
  /** The type that the heading alone shows. */
  readonly kind: string | undefined;
  readonly names: ReadonlySet<string>;
}

/** A type for each column, shared by columns that name the same things, so that one person is one entity. */
export function guessTypes(columns: readonly EntityColumn[]): Map<string, string> {
  let groups: Member[][] = [];
  for (const member of columns.map(describe)) {
    const joined = groups.filter(
      (group) => group.some((other) => alike(member, other)) && !group.some((other) => idsClash(member, other)),
    );
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), member]];
  }
  const types = new Map<string, string>();
  for (const group of groups) {
    const shared = groupType(group);
    // A second group of one kind was kept apart because its ids mean something else.
    const taken = [...types.values()].includes(shared);
    for (const { heading, subject, givenType } of group)
      types.set(heading, givenType ?? (taken ? typeName(subject) : shared));
  }
  return types;
}

function describe(column: EntityColumn): Member {
  const subject =
    headingSubject(column.heading.replace(/^.+\.(?=\p{L}{3})/u, "")).replace(/ ?\d+$/, "") || column.heading;
  const names = new Set(column.byId ? [] : column.values.map(({ value }) => normaliseName(String(value))));
  return { ...column, subject, names, kind: column.byId ? undefined : kindOf(subject) };
}

function kindOf(subject: string): string | undefined {
  if (isPersonHeading(subject)) return "Person";
  return isThingHeading(subject) ? typeName(subject.split(" ").at(-1) ?? subject) : undefined;
}

function alike(one: Member, other: Member): boolean {
  if (one.byId !== other.byId) return false;
  if (one.subject === other.subject || (one.kind !== undefined && one.kind === other.kind)) return true;
  const [fewer, more] = one.names.size < other.names.size ? [one.names, other.names] : [other.names, one.names];
  const shared = [...fewer].filter((name) => more.has(name)).length;
  // New York is a city and a state; headings that differ in kind need more than a few such names.
  const needed = one.kind !== undefined && other.kind !== undefined ? 0.6 : fewer.size < 100 ? 0.25 : 0.05;
  return shared >= Math.max(2, needed * fewer.size);
}

function idsClash(one: Member, other: Member): boolean {
  return [...one.nestedIds].some(([id, name]) => (other.nestedIds.get(id) ?? name) !== name);
}

function groupType(group: readonly Member[]): string {
  const named = group.find(({ givenType }) => givenType)?.givenType ?? group.find(({ kind }) => kind)?.kind;
  if (named !== undefined) return named;
  const [first = [], ...others] = group.map(({ subject }) => subject.split(" "));
  const common = first.filter((word) => others.every((words) => words.includes(word)));
  return typeName((common.length > 0 ? common : first).join(" "));
}
