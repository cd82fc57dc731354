import type { Extractor, ExtractorManifest } from "#extraction";
import type { LabelledText } from "./labelled-text.js";

export interface TrainingSet {
  readonly texts: readonly LabelledText[];
  /** How often each text is seen in a run of the usual length. It may be less than once. */
  readonly passes: number;
  /** The share of the run by which it is done with. Rough labels come first, so that good ones have the last word. */
  readonly until?: number;
  /** The probability that a name is swapped for another that played the same part. */
  readonly swap?: number;
  /** The probability that a text gets a typo or a change of case. */
  readonly noise?: number;
}

/** What a run learns from and is judged by. */
export interface Course extends Pick<ExtractorManifest, "types" | "relations"> {
  readonly sets: readonly TrainingSet[];
  /** Word pieces in a batch. Little data needs small batches, to get enough steps out of it. */
  readonly batchPieces: number;
  /** For the card. */
  readonly credits: readonly string[];
  /** Text by which to choose the word pieces that are worth keeping. */
  corpus(): Promise<string[]>;
  /** Chooses the thresholds on held-out text, and gives the scores there. */
  calibrate(extractor: Extractor): Promise<Pick<ExtractorManifest, "thresholds"> & { scores: Record<string, number> }>;
}
