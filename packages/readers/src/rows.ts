import { AskgraphError, type Statement } from "#facts";
import type { BadRow, Input } from "./source.js";

/** A row that cannot be read, and why. */
export type Fault = Omit<BadRow, "file">;

/** Reads a file from its start each time that it is called, some rows at a time. */
export type Rows<Row> = () => AsyncIterable<readonly (Row | Fault)[]> | Iterable<readonly (Row | Fault)[]>;

const BATCH = 2000;

export function isFault(row: object): row is Fault {
  return "cause" in row;
}

/** One pass over the good rows. A file with bad rows only is refused, since it is not what it was taken for. */
export async function scanRows<Row extends object>(
  rows: Rows<Row>,
  file: string,
  visit: (row: Row) => void,
): Promise<void> {
  let fault: Fault | undefined;
  let good = false;
  for await (const batch of rows()) {
    for (const row of batch) {
      if (isFault(row)) fault ??= row;
      else {
        good = true;
        visit(row);
      }
    }
  }
  if (fault && !good)
    throw new AskgraphError("bad_input", `${file} has no row that can be read. Line ${fault.line}: ${fault.cause}.`);
}

/** The reading pass, and the only one that reports bad rows. */
export async function* statementsOf<Row extends object>(
  rows: Rows<Row>,
  { name, onBadRow }: Input,
  convert: (row: Row) => readonly Statement[] | Fault,
): AsyncGenerator<readonly Statement[]> {
  let statements: Statement[] = [];
  for await (const batch of rows()) {
    for (const row of batch) {
      const result = isFault(row) ? row : convert(row);
      if (isFault(result)) onBadRow({ file: name, ...result });
      else for (const statement of result) statements.push(statement);
      if (statements.length >= BATCH) {
        yield statements;
        statements = [];
      }
    }
  }
  if (statements.length > 0) yield statements;
}

export function mapRows<From extends object, To>(
  rows: Rows<From>,
  convert: (row: From) => To | Fault | undefined,
): Rows<To> {
  return async function* () {
    for await (const batch of rows()) {
      yield batch.map((row) => (isFault(row) ? row : convert(row))).filter((row) => row !== undefined);
    }
  };
}

export async function firstRows<Row extends object>(rows: Rows<Row>, count: number): Promise<Row[]> {
  const first: Row[] = [];
  for await (const batch of rows()) {
    for (const row of batch) if (!isFault(row) && first.push(row) === count) return first;
  }
  return first;
}
