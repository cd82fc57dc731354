export { describeDecisions } from "./describe-decisions.js";
export { listImportable } from "./list-importable.js";
export { parseMapping, readMapping, type Decisions, type Mapping } from "./mapping.js";
export { openSource } from "./open-source.js";
export type { BadRow, Source, SourceOptions } from "./source.js";
export { decodeText, readText, type TextOptions } from "./text/read-text.js";
export { parseDate } from "./values/parse-date.js";
export { parseNumber } from "./values/parse-number.js";
