import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { getDocument, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import { AskgraphError } from "#facts";
import { pageLines, type PdfLine } from "./page-lines.js";

const PDFJS = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

/** The lines of each page, in the order in which the file draws them. */
export async function readPages(bytes: Buffer, name: string): Promise<PdfLine[][]> {
  const task = getDocument({
    data: new Uint8Array(bytes),
    // Without these maps, Chinese in a font that is not embedded comes out empty.
    cMapUrl: `${join(PDFJS, "cmaps")}/`,
    standardFontDataUrl: `${join(PDFJS, "standard_fonts")}/`,
    isEvalSupported: false,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    const pdf = await task.promise;
    const pages: PdfLine[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      pages.push(
        pageLines(
          items.filter((item) => "str" in item),
          number,
        ),
      );
      page.cleanup();
    }
    return pages;
  } catch (cause) {
    const message =
      (cause as Error).name === "PasswordException"
        ? `${name} is protected by a password. Save a copy without one.`
        : `${name} is damaged, or is not a PDF. Download or export it again.`;
    throw new AskgraphError("bad_input", message, { cause });
  } finally {
    await task.destroy();
  }
}
