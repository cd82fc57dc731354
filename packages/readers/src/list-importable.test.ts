import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listImportable } from "./list-importable.js";

test("expands a folder to its data files, and refuses one with none", async () => {
  const folder = await mkdtemp(join(tmpdir(), "askgraph-"));
  try {
    await mkdir(join(folder, "more"));
    await expect(listImportable([folder])).rejects.toThrow("holds no file to import");
    const data = ["a.CSV", "more/b.json.gz"].map((name) => join(folder, name));
    const others = [".hidden.csv", "~$open.xlsx", "README.txt", "a.mapping.json", "photo.png"].map((name) =>
      join(folder, name),
    );
    for (const path of [...data, ...others]) await writeFile(path, "");
    expect(await listImportable([folder])).toEqual(data);
  } finally {
    await rm(folder, { recursive: true });
  }
});
