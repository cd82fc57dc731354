import { z } from "zod";
import { jsonLineRows } from "../json/json-rows.js";
import { isFault } from "../rows.js";
import type { BadRow } from "../source.js";
import type { TextFile } from "../text/read-text.js";
import type { Document } from "./document.js";
import { plainDocument } from "./plain-document.js";

const RECORD = z.object(
  {
    id: z.union([z.string(), z.number()], 'its "id" is neither a string nor a number').nullish(),
    text: z.string('it has no "text" that is a string'),
  },
  'it is not an object such as {"id": "a", "text": "…"}',
);

/** One document for each line of a JSON Lines file. */
export async function* readCorpus(file: TextFile, onBadRow: (row: BadRow) => void): AsyncGenerator<Document> {
  for await (const rows of jsonLineRows(file)()) {
    for (const row of rows) {
      if (isFault(row)) {
        onBadRow({ file: file.name, ...row });
        continue;
      }
      const { line } = row;
      const { data, error } = RECORD.safeParse(row.value);
      if (error) onBadRow({ file: file.name, line, cause: error.issues.map(({ message }) => message).join(", and ") });
      else yield { ...plainDocument("", data.text), id: data.id === "" ? line : (data.id ?? line), row: line };
    }
  }
}
