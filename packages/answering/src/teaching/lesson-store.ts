import { gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import { AskgraphError } from "#facts";
import type { SharedStore } from "#graph";
import type { Catalog } from "../catalog.js";
import type { Parser } from "../parser/index.js";
import { fitLessons, fitted } from "./fit-lessons.js";
import { type Lesson, lesson, mergeLessons } from "./lessons.js";
import { Taught } from "./taught.js";

const NAME = "lessons";
const FORMAT = 1;
const stored = z.object({ format: z.number(), lessons: z.array(lesson), fitted: z.unknown() });

function decode(bytes: Uint8Array): z.infer<typeof stored> {
  const json: unknown = JSON.parse(gunzipSync(bytes).toString());
  if (z.object({ format: z.number() }).parse(json).format > FORMAT) {
    throw new AskgraphError("bad_input", "What was taught here was stored by a newer askgraph. Upgrade to use it.");
  }
  return stored.parse(json);
}

/** Keeps the lessons, with what was fitted to them, where every server of the knowledge base finds them. */
export class LessonStore {
  #version: string | undefined;
  #taught: Taught | undefined;

  constructor(
    private readonly shared: SharedStore,
    private readonly parser: Parser,
  ) {}

  async current(catalog: Catalog): Promise<Taught | undefined> {
    const version = await this.shared.version(NAME);
    if (version !== this.#version) {
      const bytes = await this.shared.read(NAME);
      this.#taught = bytes && (await this.#open(bytes, catalog));
      this.#version = version;
    }
    return this.#taught;
  }

  async add(later: readonly Lesson[], { parser, catalog }: { parser: Parser; catalog: Catalog }): Promise<void> {
    if (later.length === 0) return;
    await this.shared.update(NAME, async (bytes) => {
      const lessons = mergeLessons(bytes ? decode(bytes).lessons : [], later);
      const fit = fitted.encode(await fitLessons(lessons, parser, catalog));
      const rounded = (_: string, value: unknown): unknown =>
        typeof value === "number" ? Math.round(value * 1e4) / 1e4 : value;
      return gzipSync(JSON.stringify({ format: FORMAT, lessons, fitted: fit }, rounded));
    });
  }

  clear(): Promise<void> {
    return this.shared.update(NAME, () => Promise.resolve(undefined));
  }

  /** The fit is only a cache: with another parser, the lessons are fitted again. */
  async #open(bytes: Uint8Array, catalog: Catalog): Promise<Taught> {
    const { lessons, fitted: cached } = decode(bytes);
    const fit = fitted.safeParse(cached).data;
    return new Taught(
      lessons,
      fit?.parser === this.parser.manifest.id ? fit : await fitLessons(lessons, this.parser, catalog),
    );
  }
}
