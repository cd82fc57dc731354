declare module "sentencex" {
  /** The sentences follow each other without gaps. The offsets count code points. */
  export function get_sentence_boundaries(
    language: string,
    text: string,
  ): { start_index: number; end_index: number; text: string }[];
}
