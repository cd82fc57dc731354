import type { AnswerService } from "#answering";
import type { Graph } from "#graph";
import type { Jobs } from "#jobs";
import type { Settings } from "../../operations/src/settings.js";

/** What the routes work with. */
export interface Backend {
  readonly settings: Settings;
  readonly graph: Graph;
  readonly service: AnswerService;
  readonly jobs: Jobs;
  readonly parserBundle?: string;
  readonly extractorBundle?: string;
  /** Resolves once answers reflect every write made before the call. */
  readonly refresh: () => Promise<void>;
}
