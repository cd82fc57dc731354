import { readStatus } from "../../../operations/src/read-status.js";
import { readSettings } from "../../../operations/src/settings.js";
import { describeStatus } from "../describe-status.js";
import { printResult, type OutputOptions } from "../output.js";

export async function status(options: OutputOptions): Promise<void> {
  printResult(await readStatus(readSettings()), describeStatus, options);
}
