import mammoth from "mammoth";
import { AskgraphError } from "#facts";
import type { Block } from "./document.js";
import { htmlBlocks } from "./html-blocks.js";

/** Opens both the old .doc format and the container that Word puts an encrypted .docx in. */
const COMPOUND_FILE = "d0cf11e0";

/** By default every picture would be unpacked into the HTML. */
const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: "" }));

export async function docxBlocks(buffer: Buffer, name: string): Promise<Block[]> {
  const { value } = await mammoth.convertToHtml({ buffer }, { convertImage }).catch((cause: unknown) => {
    const message =
      buffer.toString("hex", 0, 4) === COMPOUND_FILE
        ? `${name} is protected by a password, or is in the old .doc format. Save it from Word as a .docx with no password.`
        : `${name} is damaged, or is not a Word document. Open it in Word and save it again as .docx.`;
    throw new AskgraphError("bad_input", message, { cause });
  });
  return htmlBlocks(value);
}
