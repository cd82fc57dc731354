import { readFile } from "node:fs/promises";
import type { Span } from "#facts";
import {
  bundleFiles,
  createTokenizer,
  dot,
  logSoftmax,
  matrixRows,
  type Network,
  openNetwork,
  readManifest,
  shippedBundle,
  softmax,
  type Tokenizer,
} from "#models";
import { scoreTags, spansToTags, tagsToSpans, viterbi } from "./mention-tags.js";
import { parserInput, type ParserInputName } from "./parser-input.js";
import { MAX_HOPS, type ParserManifest, parserManifest, type QuestionKind } from "./parser-manifest.js";
import { type PredicateName, predicateText } from "./predicate-name.js";
import { nameTerms, OVERLAP_FEATURES } from "./word-overlap.js";

export type ParserOutputName = "emissions" | "transitions" | "kinds" | "hopCounts" | "hops" | "name";
export type ParserNetwork = Network<ParserInputName, ParserOutputName>;

/** What the question says of one hop. */
export interface HopQuery {
  readonly vector: Float32Array;
  readonly overlapWeights: Float32Array;
  /** The logit of a predicate that is not among those offered. */
  readonly missing: number;
}

export interface Parse {
  readonly mentions: readonly Span[];
  /** The log-odds that these spans are the mentions, against the likeliest tagging: zero at best. */
  scoreMentions(spans: readonly Span[]): number;
  readonly kinds: ReadonlyMap<QuestionKind, number>;
  /** Log-probabilities of one, two and three hops. */
  readonly hopCounts: readonly number[];
  /** Counted from the answer's end. */
  readonly hops: readonly HopQuery[];
}

export interface EncodedPredicate {
  readonly forwards: Float32Array;
  readonly backwards: Float32Array;
  readonly terms: readonly string[];
  /** By its name, it holds both ways. The model gives such a predicate one vector for both directions. */
  readonly mutual: boolean;
}

export interface Parser {
  readonly manifest: Pick<ParserManifest, "id" | "kinds" | "temperature">;
  /** One encoder pass. Undefined for a text longer than the encoder can read. */
  parse(text: string): Promise<Parse | undefined>;
  encodePredicate(predicate: PredicateName): Promise<EncodedPredicate>;
}

/** Stands for a name that is hidden from the model. */
export const MASKED_NAME = "x";
const MAX_PIECES = 500;
const MAX_PREDICATE_CHARACTERS = 120;
const MUTUAL = 0.9;

export function createParser(manifest: Parser["manifest"], network: ParserNetwork, tokenizer: Tokenizer): Parser {
  const predicates = new Map<string, EncodedPredicate>();
  return {
    manifest,
    async parse(text) {
      const { tensors, units } = await parserInput(text, tokenizer);
      if (tensors.ids.length > MAX_PIECES) return undefined;
      const output = await network(tensors);
      const tags = viterbi(output);
      const best = scoreTags(output, tags);
      const kinds = softmax([...output.kinds]);
      return {
        mentions: tagsToSpans(units, tags),
        scoreMentions: (spans) => scoreTags(output, spansToTags(units, spans)) - best,
        kinds: new Map(manifest.kinds.map((kind, index) => [kind, kinds[index] ?? 0])),
        hopCounts: logSoftmax([...output.hopCounts]),
        hops: matrixRows(output.hops, MAX_HOPS).map((row) => ({
          vector: row.subarray(0, -OVERLAP_FEATURES - 1),
          overlapWeights: row.subarray(-OVERLAP_FEATURES - 1, -1),
          missing: row.at(-1) ?? 0,
        })),
      };
    },
    async encodePredicate(predicate) {
      const text = predicateText(predicate).slice(0, MAX_PREDICATE_CHARACTERS);
      let encoded = predicates.get(text);
      if (encoded === undefined) {
        const { name } = await network((await parserInput(text, tokenizer)).tensors);
        const [forwards, backwards] = matrixRows(name, 2) as [Float32Array, Float32Array];
        encoded = { forwards, backwards, terms: nameTerms(predicate.name), mutual: dot(forwards, backwards) > MUTUAL };
        predicates.set(text, encoded);
      }
      return encoded;
    },
  };
}

export async function openParser(bundle: string = shippedBundle("parser")): Promise<Parser> {
  const manifest = await readManifest(bundle, parserManifest);
  const files = bundleFiles(bundle);
  const [network, tokenizer] = await Promise.all([
    openNetwork<ParserInputName, ParserOutputName>(files.graph),
    readFile(files.tokenizer, "utf8").then(createTokenizer),
  ]);
  return createParser(manifest, network, tokenizer);
}
