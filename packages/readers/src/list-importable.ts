import { FORMATS, formatOf } from "./format-of.js";
import { listFiles } from "./list-files.js";

/** What describes data without being data. */
const NOT_DATA = /^(readme|licen[cs]e)(\.|$)|(^|\.)mapping\.json$/i;

/** The files named, and those of a known format in the folders named, each once and in a fixed order. */
export async function listImportable(paths: readonly string[]): Promise<string[]> {
  const { files } = await listFiles(paths, {
    isKnown: (name) => formatOf(name) !== undefined,
    ignored: NOT_DATA,
    description: `file to import (${Object.keys(FORMATS).join(", ")})`,
  });
  return files;
}
