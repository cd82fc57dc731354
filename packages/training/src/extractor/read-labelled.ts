import { z } from "zod";
import type { TextFile } from "#answering";
import { AskgraphError } from "#facts";
import { joinTokens } from "./join-tokens.js";
import { COMPLETE, labelByNames, type LabelledText } from "./labelled-text.js";

const MOST_FAULTS_SHOWN = 10;
/** A name is found in its text however the two encode their accents and spaces. */
const regular = (text: string): string => text.normalize("NFC").replace(/\s+/g, " ").trim();
const name = z.string().trim().min(1).transform(regular);
const index = z.int().nonnegative();

const tripleRecord = z.object({
  text: z.string().regex(/\S/, "is blank").transform(regular),
  triple_list: z.array(z.tuple([name, name, name])),
});
const spertRecord = z.object({
  tokens: z.array(z.string()).min(1),
  entities: z.array(z.object({ type: name, start: index, end: index })),
  relations: z.array(z.object({ type: name, head: index, tail: index })),
});

function fromTriples({ text, triple_list }: z.infer<typeof tripleRecord>): LabelledText {
  const absent = triple_list.flatMap(([subject, , object]) => [subject, object]).find((own) => !text.includes(own));
  if (absent !== undefined) throw new Error(`"${absent}" is not in its text`);
  return labelByNames(
    text,
    triple_list.map(([subject, relation, object]) => [{ name: subject }, relation, { name: object }]),
    COMPLETE,
  );
}

function fromSpert({ tokens, entities, relations }: z.infer<typeof spertRecord>): LabelledText {
  const joined = joinTokens(tokens, true);
  const mentions = entities.map(({ type, start, end }, entity) => {
    if (start >= end || end > tokens.length)
      throw new Error(`entity ${entity} runs from ${start} to ${end}, in ${tokens.length} tokens`);
    return { ...joined.span(start, end), type, entity };
  });
  const facts = relations.map(({ type, head, tail }, at) => {
    if (Math.max(head, tail) >= entities.length)
      throw new Error(`relation ${at} names entity ${Math.max(head, tail)}, of ${entities.length} counted from 0`);
    return { subject: head, relation: type, object: tail };
  });
  return { text: joined.text, mentions, facts, coverage: COMPLETE };
}

function labelRecord(record: unknown): LabelledText {
  const isSpert = typeof record === "object" && record !== null && "tokens" in record && !("triple_list" in record);
  return isSpert ? fromSpert(spertRecord.parse(record)) : fromTriples(tripleRecord.parse(record));
}

function causeOf(error: unknown): string {
  if (!(error instanceof z.ZodError)) return (error as Error).message;
  return error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${path.join(".") || "it"}: ${message}`)
    .join("; ");
}

function recordsOf({ name: file, text }: TextFile): (readonly [where: string, read: () => unknown])[] {
  if (!text.trimStart().startsWith("[")) {
    return text
      .split(/\r\n?|\n/)
      .flatMap((line, at) =>
        line.trim() === "" ? [] : [[`line ${at + 1}`, (): unknown => JSON.parse(line)] as const],
      );
  }
  try {
    return (JSON.parse(text) as unknown[]).map((record, at) => [`record ${at + 1}`, () => record]);
  } catch (cause) {
    throw new AskgraphError("bad_input", `${file} is not valid JSON: ${causeOf(cause)}`, { cause });
  }
}

/** Reads a JSON array or JSON lines of `{text, triple_list}` or SpERT records. Any bad record is an error that names it. */
export function readLabelled(file: TextFile): LabelledText[] {
  const faults: string[] = [];
  const texts = recordsOf(file).flatMap(([where, read]) => {
    try {
      return [labelRecord(read())];
    } catch (error) {
      faults.push(`  ${where}: ${causeOf(error)}`);
      return [];
    }
  });
  if (faults.length > 0) {
    const more = faults.length > MOST_FAULTS_SHOWN ? [`  and ${faults.length - MOST_FAULTS_SHOWN} more`] : [];
    throw new AskgraphError(
      "bad_input",
      [`${file.name} has bad records:`, ...faults.slice(0, MOST_FAULTS_SHOWN), ...more].join("\n"),
    );
  }
  if (texts.length === 0) throw new AskgraphError("bad_input", `${file.name} has no records.`);
  return texts;
}
