import { createRequire } from "node:module";

type Convert = (text: string) => string;
interface OpenCC {
  Converter(options: { from: string; to: string }): Convert;
}

const HAN = /\p{Script=Han}/gu;
const simplified = new Map<string, string>();
let convert: Convert | undefined;

/** One character at a time, so that a name converts the same way alone and inside a sentence. */
function simplify(character: string): string {
  let result = simplified.get(character);
  if (result === undefined) {
    // Loaded on first use, which spares English-only commands its dictionaries.
    convert ??= (createRequire(import.meta.url)("opencc-js/t2cn") as OpenCC).Converter({ from: "t", to: "cn" });
    result = convert(character);
    simplified.set(character, result);
  }
  return result;
}

export function simplifyChinese(text: string): string {
  return text.replace(HAN, simplify);
}

/** Letters whose stroke or ligature Unicode does not decompose. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", ς: "σ" };

/**
 * The form in which two spellings of one name are equal: case, accents, width, traditional characters,
 * underscores and spacing make no difference. Punctuation does, so C, C++ and C# stay apart.
 */
export function normaliseName(name: string): string {
  const folded = /^[ -~]*$/.test(name)
    ? name.toLowerCase()
    : name
        .normalize("NFKD")
        .toLowerCase()
        .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
        .normalize("NFC")
        .replace(/[øłđıßæœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
        .replace(/[‘’]/g, "'")
        .replace(/[“”]/g, '"')
        .replace(/[•・‧]/g, "·")
        .replace(/\p{Pd}/gu, "-")
        .replace(HAN, simplify);
  return folded.replace(/[\s_]+/g, " ").trim();
}

export function hasChinese(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}
