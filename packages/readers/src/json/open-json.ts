import { AskgraphError } from "#facts";
import { unknownName } from "../given-columns.js";
import type { TableMapping } from "../mapping.js";
import { openSheets } from "../open-sheets.js";
import type { DataRecord } from "../records/data-record.js";
import { openRecords, type Part } from "../records/open-records.js";
import { firstRows, mapRows, scanRows, statementsOf, type Fault, type Rows } from "../rows.js";
import type { Input, Source } from "../source.js";
import { areTripleHeadings, openTriples, tripleOrder, type Triple } from "../triples/open-triples.js";
import { typeFromFile, typeFromTitle } from "../type-name.js";
import { exportedStatements, isExported } from "./exported-statements.js";
import { findContainers } from "./find-containers.js";
import { flattenObject, isObject, isScalar } from "./flatten-object.js";
import { jsonLineRows, jsonRows, type Container, type JsonRow } from "./json-rows.js";

const OPENING_RECORDS = 20;

export async function openJson(input: Input): Promise<Source> {
  const containers = chosenContainers(input, await findContainers(input));
  const [only] = containers;
  if (only && containers.length === 1) {
    const path = pathOf(only);
    const { decisions, statements } = await openValues(input, jsonRows(input, only), "json", path);
    return { decisions: { ...decisions, ...(path && { records: path }) }, statements };
  }
  const sheets = containers.map((container) => ({
    name: pathOf(container),
    open: (mapping: TableMapping) =>
      openObjects(input, jsonRows(input, container), mapping, pathOf(container), pathOf(container)),
  }));
  return openSheets(input, "json", sheets);
}

export function openJsonLines(input: Input): Promise<Source> {
  return openValues(input, jsonLineRows(input), "jsonl", "");
}

function pathOf(container: Container): string {
  return container.kind === "array" ? container.path : "";
}

function chosenContainers({ mapping: { records }, name }: Input, found: Container[]): Container[] {
  if (records === undefined) return found;
  const chosen = found.filter((container) => pathOf(container) === records);
  if (chosen.length === 0) throw unknownName("array of records", records, found.map(pathOf).filter(Boolean), name);
  return chosen;
}

async function openValues(input: Input, rows: Rows<JsonRow>, format: "json" | "jsonl", path: string): Promise<Source> {
  const opening = await firstRows(rows, OPENING_RECORDS);
  if (opening.length === 0) {
    await scanRows(rows, input.name, () => undefined);
    throw new AskgraphError("bad_input", `${input.name} holds no records.`);
  }
  if (input.mapping.format === "export" || opening.some(({ value }) => isExported(value))) {
    return { decisions: { format: "export" }, statements: statementsOf(rows, input, exportedStatements) };
  }
  const { decisions, statements } = await openObjects(input, rows, input.mapping, path);
  return { decisions: { format, ...decisions }, statements };
}

async function openObjects(
  input: Input,
  rows: Rows<JsonRow>,
  mapping: TableMapping,
  path: string,
  sheet?: string,
): Promise<Part> {
  const inSheet = sheet === undefined ? {} : { sheet };
  const keys = mapping.type === undefined ? tripleKeys(await firstRows(rows, OPENING_RECORDS)) : undefined;
  if (keys)
    return openTriples(
      input,
      mapRows(rows, (row) => tripleOf(row, keys, inSheet)),
      mapping,
      ".",
    );

  const records = mapRows(rows, ({ line, row, value }): DataRecord | Fault => {
    if (!isObject(value)) return { line, ...inSheet, cause: `record ${row} is not a JSON object` };
    return { line, place: { row, ...inSheet }, fields: flattenObject(value) };
  });
  const key = path.split(".").at(-1) ?? "";
  const keyType = /^(items|entries|hits|docs|objects|features|content)$/.test(key) ? undefined : typeFromTitle(key);
  return openRecords(input, { rows: records, type: keyType ?? typeFromFile(input.name), decimal: "." }, mapping);
}

function tripleKeys(opening: readonly JsonRow[]): string[] | undefined {
  const keys = [...new Set(opening.flatMap(({ value }) => (isObject(value) ? Object.keys(value) : [])))];
  return areTripleHeadings(keys) ? tripleOrder(keys)?.map((index) => keys[index] ?? "") : undefined;
}

function tripleOf({ line, row, value }: JsonRow, keys: readonly string[], inSheet: { sheet?: string }): Triple | Fault {
  const parts = keys.map((key) => (isObject(value) ? value[key] : undefined));
  const [subject = [], predicate = [], objects = []] = parts.map((part) =>
    [part]
      .flat()
      .filter(isScalar)
      .map((item) => (typeof item === "string" ? item.trim() : item))
      .filter((item) => item !== ""),
  );
  const missing = keys[[subject.length === 1, predicate.length === 1, objects.length > 0].indexOf(false)];
  if (missing !== undefined) return { line, ...inSheet, cause: `its "${missing}" is missing or not a plain value` };
  return { line, place: { row, ...inSheet }, subject: String(subject[0]), predicate: String(predicate[0]), objects };
}
