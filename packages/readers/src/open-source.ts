import { AskgraphError } from "#facts";
import { FORMATS } from "./format-of.js";
import type { Source, SourceOptions } from "./source.js";

export function openSource(path: string, { displayName = path }: SourceOptions): Promise<Source> {
  throw new AskgraphError("bad_input", `${displayName} is in no format that can be imported (${Object.keys(FORMATS).join(", ")}).`);
}
