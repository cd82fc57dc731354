import type { Answering } from "../answer-question.js";
import type { OnProgress, TeachReport, TextFile } from "../answer-service.js";
import type { Lesson } from "./lessons.js";
import { lessonsFromPairs } from "./lessons-from-pairs.js";
import { lessonsFromTemplates } from "./lessons-from-templates.js";

export interface ReadLessons {
  readonly lessons: readonly Lesson[];
  readonly report: TeachReport;
}

export function readLessons(file: TextFile, answering: Answering, onProgress?: OnProgress): Promise<ReadLessons> {
  return /^\s*\{\s*["}]/.test(file.text)
    ? lessonsFromTemplates(file, answering)
    : lessonsFromPairs(file, answering, onProgress);
}
