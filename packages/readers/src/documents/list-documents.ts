import { extensionOf } from "../format-of.js";
import { listFiles, type Listing } from "../list-files.js";
import { DOCUMENT_EXTENSIONS } from "./read-documents.js";

/** The files named, and the documents in the folders named, each once and in a fixed order. */
export function listDocuments(paths: readonly string[]): Promise<Listing> {
  return listFiles(paths, {
    isKnown: (name) => DOCUMENT_EXTENSIONS.includes(extensionOf(name)),
    description: `document (${DOCUMENT_EXTENSIONS.join(", ")})`,
  });
}
