import { hash } from "node:crypto";

/** Six bits a character. */
export function digest(text: string, length: number): string {
  return hash("sha256", text, "base64url").slice(0, length);
}
