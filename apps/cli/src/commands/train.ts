import { stringify } from "yaml";
import { trainParser, type TrainParserOptions } from "#training";
import { note, printResult, type OutputOptions } from "../output.js";

export async function train(recipe: Omit<TrainParserOptions, "log">, options: OutputOptions): Promise<void> {
  const report = await trainParser({ ...recipe, log: note });
  printResult(report, () => `${stringify(report)}Wrote the bundle to ${recipe.out}`, options);
}
