import { readdir } from "node:fs/promises";
import { readLines } from "../../data/data-files.js";
import type { Coverage, LabelledMention, LabelledText } from "../labelled-text.js";
import { DEFAULT_RELATIONS, PROSE_FOLDER } from "./default-labels.js";

const MARK = /\[([a-z]):([A-Z]+) ([^\]]+)\]/g;
const FACT = /^([a-z]) (.+) ([a-z])$/;

/** The writer listed what a sentence states, and not always what a reader would know or infer. */
const OFTEN_INFERRED = /^(country|located|contains|continent|applies|part of|has part|participant|notable work)/;
const STATED: Coverage = { entities: 1, relation: (name) => (OFTEN_INFERRED.test(name) ? 0.5 : 1) };

/** Reads a line in the format of `prose/README.md`. */
export function parseProse(line: string): LabelledText {
  const [marked = "", listed = ""] = line.split(/ ?=> ?/);
  const mentions: LabelledMention[] = [];
  let removed = 0;
  const text = marked.replace(MARK, (mark: string, letter: string, type: string, name: string, at: number) => {
    mentions.push({ start: at - removed, end: at - removed + name.length, type, entity: letter.charCodeAt(0) });
    removed += mark.length - name.length;
    return name;
  });
  const facts = (listed.trim() === "" ? [] : listed.split(";")).map((fact) => {
    const [, from = "", relation = "", to = ""] = FACT.exec(fact.trim()) ?? [];
    const [subject, object] = [from.charCodeAt(0), to.charCodeAt(0)];
    const isMarked = (end: number): boolean => mentions.some(({ entity }) => entity === end);
    if (!DEFAULT_RELATIONS.has(relation) || ![subject, object].every(isMarked)) throw new Error(`Bad fact in: ${line}`);
    return { subject, relation, object };
  });
  return { text, mentions, facts, coverage: STATED };
}

/** Of the files whose names end so. */
export async function readWrittenProse(ending = ""): Promise<LabelledText[]> {
  const names = (await readdir(PROSE_FOLDER)).filter((name) => name.endsWith(`${ending}.txt`)).sort();
  return (await Promise.all(names.map((name) => readLines(PROSE_FOLDER, name)))).flat().map(parseProse);
}
