import { basename } from "node:path";
import { schemaWords } from "#facts";
import pluralize from "pluralize";
import { extensionOf } from "./format-of.js";
import { GZIPPED } from "./text/read-text.js";

/** Words that describe a file and not its records. */
const FILLER =
  /^(\d*|v\d+|q[1-4]|all|my|the|of|top|new|old|final|copy|raw|clean(ed)?|full|sample|export(ed)?|dump|backup|list|data|dataset|db|tbl|table|sheet|book\d+|file|untitled|upload|records?|rows?|results?|values?|工作表|工作簿|数据)$/;

/** A label for the records of a file, a sheet or a JSON key; undefined when the name says nothing about them. */
export function typeFromTitle(title: string): string | undefined {
  const words = schemaWords(title)
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => !FILLER.test(word))
    .map((word) =>
      word.replace(/^\d+|\d+$/g, "").replace(/^(db|tbl)(?=[a-z]{4})|(?<=..)(信息表|列表|名单|清单|数据|表)$/g, ""),
    )
    .filter((word) => !FILLER.test(word));
  return words.length === 0 ? undefined : typeName(words.join(" "));
}

export function typeFromFile(name: string): string | undefined {
  const file = basename(name).replace(GZIPPED, "");
  return typeFromTitle(file.slice(0, file.length - extensionOf(name).length));
}

/** Singular and in PascalCase: `home teams` gives `HomeTeam`. */
export function typeName(words: string): string {
  const parts = (pluralize.singular(words) || words).split(/[^\p{L}\p{N}]+/u);
  return parts.map((part) => part.charAt(0).toUpperCase() + part.slice(1)).join("") || "Thing";
}
