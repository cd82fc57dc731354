import type { AnswerService } from "#answering";
import type { Graph } from "#graph";
import type { Settings } from "../../operations/src/settings.js";

/** What the routes work with. */
export interface Backend {
  readonly settings: Settings;
  readonly graph: Graph;
  readonly service: AnswerService;
  readonly parserBundle?: string;
  /** Resolves once answers reflect every write made before the call. */
  readonly refresh: () => Promise<void>;
}
