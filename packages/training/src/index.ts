export { dataFile, readJson, readLines, readTable } from "./data/data-files.js";
export { characterJaccard, nearestPredicates, nlpccGroup, readNlpcc, splitNlpcc } from "./data/nlpcc.js";
export { type BundleReport, evaluateBundle } from "./parser/evaluate-bundle.js";
export { hopsRight, parseGroups, share } from "./parser/score-parser.js";
export { trainParser, type TrainParserOptions } from "./parser/train-parser.js";
export { Random } from "./random.js";
