export function questionLines(text: string): string[] {
  return text.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
}
