import { AskgraphError } from "#facts";
import * as headings from "../headings.js";
import type { ColumnMapping } from "../mapping.js";
import { isNameLike } from "../values/name-like.js";
import { parseDate } from "../values/parse-date.js";
import { shareOf } from "../values/value-sample.js";
import type { ColumnProfile, Profile } from "./profile-records.js";

export interface Keys {
  /** Several when a name is in parts; none when records go by their id or their row. */
  readonly names: readonly ColumnProfile[];
  readonly id: ColumnProfile | undefined;
}

/** The columns that say which entity a record is. `type` is the label that the file's name suggests. */
export function chooseKeys(profile: Profile, given: ReadonlyMap<string, ColumnMapping>, type?: string): Keys {
  const chosen = (role: string) =>
    [...given].flatMap(([heading, { as }]) =>
      as === role ? profile.columns.filter((column) => column.heading === heading) : [],
    );
  if (chosen("id").length > 1)
    throw new AskgraphError("bad_input", "The mapping makes more than one column the id. Keep one.");
  const free = profile.columns.filter(
    ({ heading, owner, nested, sample }) =>
      given.get(heading)?.as === undefined &&
      owner === undefined &&
      !nested &&
      sample.total >= profile.records / 2 &&
      sample.total > 0,
  );
  const isOwn = (words?: string) => words !== undefined && type !== undefined && sameThing(words, type);
  const names = chosen("name").length > 0 ? chosen("name") : headedNames(free, isOwn);
  const id =
    chosen("id")[0] ??
    chooseId(
      free.filter((column) => !names.includes(column) && !column.listed),
      names,
      isOwn,
    );
  return {
    names:
      names.length > 0
        ? names
        : likeliestName(
            free.filter((column) => column !== id),
            id !== undefined,
          ),
    id,
  };
}

type IsOwn = (words?: string) => boolean;

function headedNames(columns: readonly ColumnProfile[], isOwn: IsOwn): ColumnProfile[] {
  const find = (test: (heading: string) => boolean) => columns.find(({ heading }) => test(heading));
  const [given, family] = [find(headings.isGivenNameHeading), find(headings.isFamilyNameHeading)];
  const plain = find((heading) => /^(name|full ?name|姓名|名称)$/.test(headings.headingWords(heading)));
  const own = find((heading) => headings.endsInName(heading) && isOwn(headings.headingSubject(heading)));
  // Beside a person's name, "title" is a job or a form of address.
  if (!plain && !own && given && family) return family.heading === "姓" ? [family, given] : [given, family];
  const bare = columns.find(
    ({ heading, sample }) => isOwn(headings.headingWords(heading)) && shareOf(sample.values, isNameLike) > 0.5,
  );
  const titled = columns.find(({ heading }) => headings.isNameHeading(heading));
  const name = plain ?? own ?? (titled && (!bare || titled.sample.distinct >= bare.sample.distinct) ? titled : bare);
  return name ? [name] : [];
}

function chooseId(
  columns: readonly ColumnProfile[],
  names: readonly ColumnProfile[],
  isOwn: IsOwn,
): ColumnProfile | undefined {
  const tellsApart = ({ sample }: ColumnProfile) =>
    names.every((name) => sample.distinct >= 0.8 * name.sample.distinct);
  const unique = ({ sample }: ColumnProfile) => sample.uniqueness > 0.98;
  const candidates = columns.filter(tellsApart);
  return (
    candidates.find(({ heading }) => headings.headingWords(heading) === "id") ??
    candidates.find(({ heading }) => isOwn(headings.idOwner(heading)) || isOwn(/^(.+)id$/i.exec(heading)?.[1])) ??
    candidates.find((column) => headings.isIdHeading(column.heading) && unique(column) && !isRowNumber(column)) ??
    candidates
      .slice(0, 1)
      .find((column) => headings.idOwner(column.heading) !== undefined && unique(column) && column === columns[0])
  );
}

/** A running number is no id: another file of the same type counts from 1 too. */
function isRowNumber({ heading }: ColumnProfile): boolean {
  return /^(no|number|#)$/.test(headings.headingWords(heading));
}

/** The leftmost column of names that mostly differ. Where there is an id, a customer or a city does not name the record. */
function likeliestName(columns: readonly ColumnProfile[], hasId: boolean): ColumnProfile[] {
  const textual = columns.filter(
    ({ heading, sample, listed }) =>
      !listed &&
      headings.idOwner(heading) === undefined &&
      shareOf(sample.values, (text) => isNameLike(text) && !parseDate(text)) > 0.8 &&
      !headings.isProseHeading(heading),
  );
  const distinct = textual.filter(({ sample }) => sample.uniqueness >= 0.8);
  const isOther = ({ heading }: ColumnProfile) =>
    headings.isPersonHeading(headings.headingSubject(heading)) ||
    headings.isThingHeading(headings.headingSubject(heading));
  const candidates = hasId
    ? distinct.filter((column) => !isOther(column) && (column === columns[0] || headings.endsInName(column.heading)))
    : distinct;
  const first = hasId ? undefined : textual.find((column) => column === columns[0]);
  const name =
    candidates.find((column) => column === first) ??
    candidates.find(({ heading }) => headings.endsInName(heading)) ??
    first ??
    candidates[0];
  return name ? [name] : [];
}

/** `product` is the thing of the type `Product`, and of `ShopProduct`. */
function sameThing(words: string, type: string): boolean {
  return ` ${headings.headingWords(type)}`.endsWith(` ${words.toLowerCase()}`);
}
