import type { Statement } from "#facts";
import type { Decisions, Mapping } from "./mapping.js";

/** A row that was skipped whole. */
export interface BadRow {
  readonly file: string;
  /** From 1: the line of a text file, or the row of a sheet. */
  readonly line: number;
  readonly sheet?: string;
  readonly cause: string;
}

export interface SourceOptions {
  readonly mapping?: Mapping | undefined;
  /** A WHATWG encoding label, such as `gbk`. The default is UTF-8. */
  readonly encoding?: string | undefined;
  /** The user's name for the file, when the path is a temporary one. The format and the record type come from it. */
  readonly displayName?: string | undefined;
  /** Called once for each bad row, while the statements are read. */
  readonly onBadRow: (row: BadRow) => void;
}

export interface Source {
  readonly decisions: Decisions;
  /** Reads the file as it is iterated, so the file must outlast it. */
  readonly statements: AsyncIterable<readonly Statement[]>;
}

/** A file being opened, with everything that its reader needs. */
export interface Input {
  readonly path: string;
  /** What messages call the file. */
  readonly name: string;
  readonly encoding?: string | undefined;
  readonly mapping: Mapping;
  readonly onBadRow: (row: BadRow) => void;
}
