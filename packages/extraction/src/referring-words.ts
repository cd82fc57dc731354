/** What a referring phrase can stand for: a person by pronoun, a name of one type, or any thing. */
export type Referent = "he" | "she" | "it" | "ORG" | "LOC" | "MISC";

const PHRASES: Record<Referent, readonly [english: string, chinese: string]> = {
  he: ["he|his|him", "(?<![其吉])他(?![们們人])"],
  she: ["she|her", "她(?![们們])"],
  it: ["it|its", "(?<!其)它(?![们們])"],
  ORG: [
    "the (?:company|firm|business|group|bank|band|club|team|party|school|college|university|organi[sz]ation|start-?up)",
    "[该該本](?:公司|企业|集团|银行|机构|校|队)",
  ],
  LOC: [
    "the (?:city|town|village|district|county|island|river|lake|park|station|building)",
    "[该該](?:市|县|镇|村|岛)",
  ],
  MISC: [
    "the (?:film|movie|album|song|single|book|novel|game|series|show|play|episode|product|software|app)",
    "[该該本](?:片|剧|书|曲|专辑|歌曲|游戏|节目|产品)|影片",
  ],
};

const source = ([english, chinese]: readonly [string, string]): string =>
  String.raw`\b(?:${english})\b(?!(?<=the \w+) of\b)|${chinese}`;
const PATTERNS = Object.entries(PHRASES).map(([kind, own]) => [kind, new RegExp(`^(?:${source(own)})$`, "i")] as const);

export const REFERRING_PHRASE = new RegExp(Object.values(PHRASES).map(source).join("|"), "gi");

export function referentOf(phrase: string): Referent | undefined {
  return PATTERNS.find(([, pattern]) => pattern.test(phrase))?.[0] as Referent | undefined;
}
