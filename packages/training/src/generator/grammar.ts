import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { packagePath } from "#facts";
import type { Random } from "../random.js";

export type Language = "english" | "chinese";
/** The words that each slot may take. A slot with none rules out the forms that use it. */
export type Slots = Readonly<Record<string, readonly string[] | undefined>>;

const sections = z.record(z.string(), z.array(z.string()));
const TRIES = 30;
const INNERMOST_CHOICE = /\(([^()]*)\)/g;
const SLOT = /<([\w.]+)>/g;

/** Sentence forms by section, as `grammar/README.md` describes them. */
export class Grammar {
  readonly #sections: z.infer<typeof sections>;

  constructor(readonly language: Language) {
    this.#sections = sections.parse(
      parse(readFileSync(packagePath("packages/training/grammar", `${language}.yaml`), "utf8")),
    );
  }

  /** A random form of the section, filled in. Undefined when the slots fit none. */
  say(section: string, slots: Slots, random: Random): string | undefined {
    const forms = this.#sections[section];
    for (let attempt = 0; forms && attempt < TRIES; attempt++) {
      let form = random.pick(forms);
      while (form.includes("(")) {
        form = form.replace(INNERMOST_CHOICE, (_, choices: string) => random.pick(choices.split("|")));
      }
      const names = Array.from(form.matchAll(SLOT), ([, name = ""]) => name);
      if (!names.every((name) => slots[name]?.length || (!(name in slots) && name in this.#sections))) continue;
      return form.replace(SLOT, (_, name: string) => {
        const words = slots[name];
        return words ? random.pick(words) : (this.say(name, slots, random) ?? "");
      });
    }
    return undefined;
  }
}
