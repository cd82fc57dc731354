import { AskgraphError } from "#facts";
import { computeAlignment } from "../../../operations/src/alignment.js";
import { overruleAlignment } from "../../../operations/src/overrule-alignment.js";
import { describeAlignment } from "../describe-ingestion.js";
import { printResult, type OutputOptions } from "../output.js";
import { withGraph } from "../session.js";

interface AlignOptions extends OutputOptions {
  readonly none?: boolean;
  readonly reset?: boolean;
}

export async function align(
  extracted: string | undefined,
  imported: readonly string[],
  options: AlignOptions,
): Promise<void> {
  const choices = [imported.length > 0, options.none, options.reset].filter(Boolean).length;
  if (choices !== (extracted === undefined ? 0 : 1)) {
    throw new AskgraphError(
      "bad_input",
      "Give an extracted relation or type, and then what it is to join, or --none, or --reset.",
    );
  }
  const alignment = await withGraph((graph) =>
    extracted === undefined
      ? computeAlignment(graph)
      : overruleAlignment(graph, extracted, options.reset ? undefined : imported),
  );
  printResult(alignment, () => describeAlignment(alignment).join("\n") || "Nothing is aligned.", options);
}
