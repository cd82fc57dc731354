import { execFile } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { openExtractor } from "#extraction";
import { packagePath } from "#facts";
import { readText } from "#readers";
import { dataFile, readLabelled, readTable } from "#training";
import { type Bench, KnowledgeBase, percent } from "./knowledge-base.js";

/** Both are timed once loaded and warm, from text to decoded tables, on all cores. */
export async function speed({ data, report }: Bench): Promise<void> {
  const name = dataFile(data, "extraction/webnlg-partial/test_triples.json");
  const sentences = readLabelled({ name, text: await readText(name) }).map(({ text }) => text);
  const { read } = await openExtractor();
  await read(sentences.slice(0, 8));
  const start = performance.now();
  await read(sentences);
  const own = sentences.length / ((performance.now() - start) / 1000);

  const command = [
    "run",
    "--project",
    packagePath("packages/training/python"),
    "python",
    packagePath("test/benchmarks/pfn_baseline.py"),
  ];
  const running = promisify(execFile)("uv", command);
  running.child.stdin?.end(sentences.join("\n"));
  const paper = Number((await running).stdout);
  report(
    "sentences a second",
    `${own.toFixed(0)}, against ${paper.toFixed(1)} for the paper's design: ${(own / paper).toFixed(1)} times`,
  );
}

/** Whole commands, into an empty graph whose Neo4j has just started: once as a corpus, and once as a file each. */
export async function ingestion({ data, report }: Bench): Promise<void> {
  const rows = await readTable(data, "extraction/prose-en/dbpedia-abstracts-sample.tsv");
  const abstracts = rows.map(([id = "", text = ""]) => ({
    id,
    text: text.replace(/^"|"$/g, "").replaceAll('""', '"'),
  }));
  for (const form of ["one corpus", "a file each"]) {
    await KnowledgeBase.use(async (base) => {
      const folder = join(base.home, "documents");
      await mkdir(folder);
      if (form === "one corpus")
        await base.file(
          "documents/all.jsonl",
          abstracts.map((own) => JSON.stringify(own)),
        );
      else for (const [index, { text }] of abstracts.entries()) await base.file(`documents/${index}.txt`, [text]);
      const [extract, ingest] = [await base.run("extract", folder), await base.run("ingest", folder)];
      const { documents, sentences, facts } = JSON.parse(ingest.output) as Record<string, number>;
      const share = percent(Number(extract.seconds) / Number(ingest.seconds));
      report(
        `ingest, ${form}`,
        `${ingest.seconds} s, against ${extract.seconds} s to extract: ${share}% (${documents} documents, ${sentences} sentences, ${facts} facts)`,
      );
    });
  }
}
