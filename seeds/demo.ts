import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Literal, Mention, Statement } from "#facts";
import type { Country } from "world-countries";
import { aliasesByCountry, chineseNames, chineseRegionName } from "./demo-names.js";

export const DEMO_SOURCE = "world-countries";

export const DEMO_QUESTIONS: readonly string[] = [
  "What is the capital of Australia?",
  "Which countries border Germany?",
  "What currency is used in the country whose capital is Hanoi?",
  "What languages are spoken in the countries that border the country whose capital is Lisbon?",
  "日本的面积是多少？",
  "法国的邻国的首都是哪里？",
];

/** Each country's place is its position in the package's `countries.json`. */
export async function* demoStatements(): AsyncIterable<readonly Statement[]> {
  // The package's own ES module imports JSON in a way that Node refuses.
  const path = createRequire(import.meta.url).resolve("world-countries/countries.json");
  const countries = JSON.parse(await readFile(path, "utf8")) as Country[];
  const byCode = new Map(countries.map((country) => [country.cca3, country]));
  const aliases = aliasesByCountry(countries);
  const currencyNames = commonestCurrencyNames(countries);
  yield countries.flatMap((country, index) => {
    const place = { row: index + 1 };
    const subject = mentionOf(country);
    const named = (entity: Mention, names: readonly string[]): Statement[] => [
      { kind: "entity", subject: entity, place },
      ...names.map((alias): Statement => ({ kind: "alias", subject: entity, alias, place })),
    ];
    const link = (predicate: string, object: Mention): Statement => ({
      kind: "link",
      subject,
      predicate,
      object,
      place,
    });
    const linkNew = (predicate: string, object: Mention, names: readonly string[] = []) => [
      ...named(object, names),
      link(predicate, object),
    ];
    const area = (predicate: string, name: string, type: string) =>
      name ? linkNew(predicate, { name, type }, chineseRegionName(name)) : [];
    return [
      ...named(subject, aliases.get(country) ?? []),
      // Jamaica's Kingston is not Norfolk Island's, so a city's id holds its country.
      ...country.capital.flatMap((name) => linkNew("capital", { name, type: "City", id: `${country.cca3}/${name}` })),
      // The package lists one sea border, and from one side only.
      ...country.borders
        .flatMap((code) => byCode.get(code) ?? [])
        .filter(({ borders }) => borders.includes(country.cca3))
        .map((neighbour) => link("borders", mentionOf(neighbour))),
      ...area("region", country.region, "Region"),
      ...area("subregion", country.subregion, "Subregion"),
      ...Object.entries(country.languages).flatMap(([code, name]) =>
        linkNew("language", { name, type: "Language" }, chineseNames("language", code)),
      ),
      ...Object.keys(country.currencies).flatMap((id) =>
        linkNew("currency", { name: currencyNames.get(id) ?? id, type: "Currency", id }, chineseNames("currency", id)),
      ),
      ...valuesOf(country).map(([predicate, object]): Statement => ({
        kind: "value",
        subject,
        predicate,
        object,
        place,
      })),
    ];
  });
}

function mentionOf({ name, cca3 }: Country): Mention {
  return { name: name.common, type: "Country", id: cca3 };
}

/** Countries that share a currency do not all spell it alike. */
function commonestCurrencyNames(countries: readonly Country[]): Map<string, string> {
  const uses = countries.flatMap(({ currencies }) =>
    Object.entries(currencies).map(([code, { name }]) => [code, name] as const),
  );
  const count = ([code, name]: readonly [string, string]) =>
    uses.filter((use) => use[0] === code && use[1] === name).length;
  return new Map(uses.toSorted((one, other) => count(one) - count(other)));
}

function valuesOf(country: Country): (readonly [string, Literal])[] {
  const values: Record<string, string | number | boolean | undefined> = {
    // The package has -1 for an area that it does not know.
    area: country.area > 0 ? country.area : undefined,
    calling_code: callingCode(country),
    internet_domain: country.tld[0],
    demonym: country.demonyms.eng?.m,
    landlocked: country.landlocked,
    un_member: country.unMember,
    latitude: country.latlng[0],
    longitude: country.latlng[1],
  };
  return Object.entries(values).flatMap(([predicate, value]) =>
    value === undefined || value === "" ? [] : [[predicate, literalOf(value)] as const],
  );
}

/** Under +1 and +7, several suffixes are area codes; elsewhere the first completes the country's code. */
function callingCode({ idd: { root, suffixes } }: Country): string {
  if (suffixes.length > 1 && (root === "+1" || root === "+7")) return root;
  return root + (suffixes[0] ?? "");
}

function literalOf(value: string | number | boolean): Literal {
  if (typeof value === "string") return { type: "string", value };
  return typeof value === "number" ? { type: "number", value } : { type: "boolean", value };
}
