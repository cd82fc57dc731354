import { schemaWords } from "#facts";

/** A predicate as the model sees it. `to` is a label, or `number`, `date` or `boolean`. */
export interface PredicateName {
  readonly name: string;
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

export function predicateText({ name, from, to }: PredicateName): string {
  return `${from ? `${schemaWords(from)}: ` : ""}${schemaWords(name)}${to ? `, ${schemaWords(to)}` : ""}`;
}
