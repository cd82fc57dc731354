import { AskgraphError } from "#facts";
import { extensionOf, FORMATS, formatOf } from "./format-of.js";
import type { Input, Source, SourceOptions } from "./source.js";

/** Reads the file once to decide what it holds. Each format's library is loaded only when it is needed. */
export async function openSource(path: string, options: SourceOptions): Promise<Source> {
  const { mapping = {}, displayName: name = path, encoding, onBadRow } = options;
  const input: Input = { path, name, encoding, mapping, onBadRow };
  const named = formatOf(name);
  const isJson = named === "json" || named === "jsonl";
  // Triples and exports can be saved as JSON of either kind.
  const format =
    isJson && (mapping.format === "triples" || mapping.format === "export") ? named : (mapping.format ?? named);
  switch (format) {
    case "csv":
    case "triples":
      return (await import("./tables/open-delimited.js")).openDelimited(input);
    case "xlsx":
      return (await import("./tables/open-workbook.js")).openWorkbook(input);
    case "json":
      return (await import("./json/open-json.js")).openJson(input);
    case "jsonl":
    case "export":
      return (await import("./json/open-json.js")).openJsonLines(input);
    case "turtle":
    case "ntriples":
      return (await import("./rdf/open-rdf.js")).openRdf(input, format);
    case undefined:
      throw unknownFormat(name);
  }
}

function unknownFormat(name: string): AskgraphError {
  const remedy = [".xls", ".ods", ".numbers"].includes(extensionOf(name))
    ? "Save it as .xlsx or .csv."
    : `Import takes ${Object.keys(FORMATS).join(", ")}, each with or without .gz, or the "format" that a mapping file names.`;
  return new AskgraphError("bad_input", `${name} is in no format that can be imported. ${remedy}`);
}
