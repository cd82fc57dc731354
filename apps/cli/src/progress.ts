import { formatNumber } from "./wording.js";

const { stderr } = process;
/** A terminal's line is redrawn in place, while a log gains a line each time. */
const INTERVAL_MS = stderr.isTTY ? 200 : 5000;
let drawn = false;

/** Silent for work that ends within one interval. */
export function trackProgress(): (activity: string, done?: number, total?: number) => void {
  let last = Date.now();
  return (activity, done, total) => {
    if (Date.now() - last < INTERVAL_MS) return;
    last = Date.now();
    clearProgress();
    const amounts = [done, total].flatMap((amount) => (amount === undefined ? [] : formatNumber(amount)));
    const line = amounts.length > 0 ? `${activity}: ${amounts.join(" of ")}` : activity;
    stderr.write(stderr.isTTY ? line : `${line}\n`);
    drawn = stderr.isTTY;
  };
}

export function clearProgress(): void {
  if (!drawn) return;
  stderr.cursorTo(0);
  stderr.clearLine(0);
  drawn = false;
}
