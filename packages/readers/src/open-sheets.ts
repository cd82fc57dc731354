import { AskgraphError, type Statement } from "#facts";
import { unknownName } from "./given-columns.js";
import type { Format, Mapping, TableMapping } from "./mapping.js";
import type { Part } from "./records/open-records.js";
import type { Input, Source } from "./source.js";

export interface Sheet {
  readonly name: string;
  /** Why the sheet is left out unless the mapping asks for it. */
  readonly doubt?: string;
  readonly open: (mapping: TableMapping) => Promise<Part>;
}

/** A file of several tables as one source. */
export async function openSheets({ name, mapping }: Input, format: Format, sheets: readonly Sheet[]): Promise<Source> {
  const names = sheets.map((sheet) => sheet.name);
  const given = new Map(Object.entries(mapping.sheets ?? {}));
  for (const sheet of given.keys()) if (!names.includes(sheet)) throw unknownName("sheet", sheet, names, name);
  if (sheets.filter(({ doubt }) => !doubt).length > 1 && (mapping.columns ?? mapping.type)) {
    throw new AskgraphError(
      "bad_input",
      `${name} has several tables (${names.join(", ")}), so put "type" and "columns" under "sheets" in the mapping.`,
    );
  }
  const decided: [string, NonNullable<Mapping["sheets"]>[string]][] = [];
  const parts: Part[] = [];
  for (const sheet of sheets) {
    const own = given.get(sheet.name);
    const doubt = own === undefined && sheets.length > 1 ? sheet.doubt : undefined;
    const part = (own?.skip ?? doubt) ? undefined : await sheet.open({ ...mapping, ...own });
    decided.push([
      sheet.name,
      part?.decisions ?? {
        skip: true,
        ...(doubt && { notes: [`${doubt} Set "skip" to false in a mapping file to read it.`] }),
      },
    ]);
    if (part) parts.push(part);
  }
  return { decisions: { format, sheets: Object.fromEntries(decided) }, statements: inTurn(parts) };
}

async function* inTurn(parts: readonly Part[]): AsyncGenerator<readonly Statement[]> {
  for (const { statements } of parts) yield* statements;
}
