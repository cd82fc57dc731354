import { normaliseName } from "#facts";
import type { Country } from "world-countries";

const CHINESE = {
  language: new Intl.DisplayNames("zh-Hans", { type: "language", fallback: "none" }),
  currency: new Intl.DisplayNames("zh-Hans", { type: "currency", fallback: "none" }),
  region: new Intl.DisplayNames("zh-Hans", { type: "region", fallback: "none" }),
};

/** The short forms that people write. Other codes are left out: IN, NO and CAN are also ordinary words. */
const ABBREVIATIONS = new Set(["USA", "UK", "UAE", "DRC", "DPRK"]);

/** The UN M49 code of each of the package's regions that has one. */
const REGION_CODES: Readonly<Record<string, string>> = {
  Africa: "002",
  Americas: "019",
  Asia: "142",
  Europe: "150",
  Oceania: "009",
  "Northern Africa": "015",
  "Western Africa": "011",
  "Middle Africa": "017",
  "Eastern Africa": "014",
  "Southern Africa": "018",
  "North America": "003",
  "Central America": "013",
  "South America": "005",
  Caribbean: "029",
  "Central Asia": "143",
  "Eastern Asia": "030",
  "Southern Asia": "034",
  "South-Eastern Asia": "035",
  "Western Asia": "145",
  "Northern Europe": "154",
  "Eastern Europe": "151",
  "Southern Europe": "039",
  "Western Europe": "155",
  "Australia and New Zealand": "053",
  Melanesia: "054",
  Micronesia: "057",
  Polynesia: "061",
};

export function chineseNames(kind: keyof typeof CHINESE, code: string): string[] {
  const name = CHINESE[kind].of(code);
  return name === undefined ? [] : [name];
}

export function chineseRegionName(region: string): string[] {
  const code = REGION_CODES[region];
  return code === undefined ? [] : chineseNames("region", code);
}

/** Each country's Chinese, official and other names, less any that another country also goes by. */
export function aliasesByCountry(countries: readonly Country[]): Map<Country, string[]> {
  const names = countries.map((country) => ({
    country,
    byKey: new Map(namesOf(country).map((name) => [normaliseName(name), name])),
  }));
  const isOwn = (key: string) => names.filter(({ byKey }) => byKey.has(key)).length === 1;
  return new Map(
    names.map(({ country, byKey }) => [
      country,
      [...byKey].filter(([key]) => isOwn(key) && key !== normaliseName(country.name.common)).map(([, name]) => name),
    ]),
  );
}

function namesOf({ name, altSpellings, translations, cca2, languages, demonyms }: Country): string[] {
  const chinese = translations.zho ? [translations.zho.common, translations.zho.official] : [];
  // "Thai" is listed as a spelling of Thailand, but it means the language or the people.
  const taken = [...Object.values(languages), demonyms.eng?.m];
  const spellings = altSpellings.filter(
    (spelling) => ABBREVIATIONS.has(spelling) || (spelling.length > 3 && !taken.includes(spelling)),
  );
  return [...chinese, ...chineseNames("region", cca2), name.official, ...spellings, name.common];
}
