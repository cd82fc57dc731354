import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listDocuments } from "./list-documents.js";

test("expands a folder to its documents, names what it skips, and refuses one with none", async () => {
  const folder = await mkdtemp(join(tmpdir(), "askgraph-"));
  const within = (...names: string[]) => names.map((name) => join(folder, name));
  try {
    await mkdir(join(folder, "more"));
    await expect(listDocuments([folder])).rejects.toThrow("holds no document");
    const files = within("README.md", "a.PDF", "more/b.jsonl.gz");
    const skipped = within("more/photo.png", "old.doc");
    for (const path of [...files, ...skipped, ...within(".hidden.txt", "~$open.docx")]) await writeFile(path, "");
    expect(await listDocuments([folder, ...within("a.PDF")])).toEqual({ files, skipped });
  } finally {
    await rm(folder, { recursive: true });
  }
});
