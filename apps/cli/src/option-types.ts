import { InvalidArgumentError, Option } from "@commander-js/extra-typings";

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number above zero.");
}

export function nonBlank(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It cannot be blank.");
  return text;
}

export const parserModel = new Option("--model <dir>", "the parser bundle to use").env("ASKGRAPH_PARSER");
export const extractorModel = new Option("--model <dir>", "the extractor bundle to use").env("ASKGRAPH_EXTRACTOR");
export const encoding = new Option("--encoding <name>", "the encoding of the input, such as gbk (default: UTF-8)");
export const source = new Option(
  "--source <name>",
  "load them as one source of this name (default: one a file, named by its path)",
).argParser(nonBlank);
export const detach = new Option("--detach", "submit it as a job, and do not wait");
export const deadline = new Option("--deadline <seconds>", "fail the job if it runs longer (default: a day)").argParser(
  wholeNumber(1),
);
export const device = new Option("--device <device>", "where the extractor runs")
  .choices(["cpu", "cuda"] as const)
  .default("cpu" as const);
export const threads = new Option("--threads <n>", "CPU threads").argParser(wholeNumber(1));
