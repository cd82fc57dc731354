import type { Statement } from "#facts";
import type { Graph, LoadOptions, LoadReport } from "#graph";
import { openSource, type BadRow, type Decisions, type SourceOptions } from "#readers";

const MOST_BAD_ROWS_LISTED = 1000;

export interface ImportFile {
  readonly path: string;
  /** What the user calls it. Its extension gives the format. */
  readonly name: string;
}

export function fileAt(path: string): ImportFile {
  return { path, name: path };
}

export interface ImportOptions extends LoadOptions, Pick<SourceOptions, "mapping" | "encoding"> {
  readonly onDecisions?: (file: string, decisions: Decisions) => void;
  readonly onBadRow?: (row: BadRow) => void;
}

export interface ImportReport extends LoadReport {
  readonly files: readonly { readonly file: string; readonly decisions: Decisions }[];
  /** Counts every bad row, though `badRows` lists only the first thousand. */
  readonly skipped: number;
  readonly badRows: readonly BadRow[];
}

/** Loads the files as one source, all or none. */
export async function importFiles(
  graph: Graph,
  source: string,
  files: readonly ImportFile[],
  { mapping, encoding, onProgress, onDecisions, onBadRow }: ImportOptions,
): Promise<ImportReport> {
  const decided: { file: string; decisions: Decisions }[] = [];
  const badRows: BadRow[] = [];
  let skipped = 0;

  function noteBadRow(row: BadRow): void {
    if (++skipped <= MOST_BAD_ROWS_LISTED) badRows.push(row);
    onBadRow?.(row);
  }

  async function* read(): AsyncGenerator<readonly Statement[]> {
    for (const { path, name } of files) {
      const opened = await openSource(path, { mapping, encoding, displayName: name, onBadRow: noteBadRow });
      decided.push({ file: name, decisions: opened.decisions });
      onDecisions?.(name, opened.decisions);
      for await (const batch of opened.statements) {
        yield files.length === 1 ? batch : batch.map((statement) => placeInFile(statement, name));
      }
    }
  }

  const report = await graph.loadSource(source, read(), { onProgress });
  return { ...report, files: decided, skipped, badRows };
}

/** The files of one source are like the sheets of a workbook: a row number means nothing without one. */
function placeInFile(statement: Statement, file: string): Statement {
  if (statement.origin !== undefined) return statement;
  const { place } = statement;
  return { ...statement, place: { ...place, sheet: place.sheet === undefined ? file : `${file}/${place.sheet}` } };
}
