export * from "./lexicon.js";
export { wordsOf } from "./name-words.js";
