import type { DateOrder } from "../mapping.js";

type Day = readonly [year: number, month: number, day: number];

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const TIME =
  /(?:T|,? )(\d{1,2}):(\d{2})(?::(\d{2})(?:[.,](\d{1,9}))?)? ?(?:([ap])\.?m\.?)? ?(Z|UTC|GMT|[+-]\d{2}(?::?\d{2})?)?$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/.]| ?年 ?)(\d{1,2})(?:[-/.]| ?月 ?)(\d{1,2}) ?[日号]?$/;
const COMPACT = /^([12]\d{3})(\d{2})(\d{2})$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4})$/;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th|\.)?[ /-]?([a-z]{3,9})\.?,?[ /-]?(\d{4})$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[ -](\d{1,2})(?:st|nd|rd|th)?,?[ -](\d{4})$/i;
const SHORT_YEAR = /^\d{1,2}([-/])(\d{1,2}|[a-z]{3})\1\d{2}$|^\d{2}\.\d{2}\.\d{2}$/i;

/** ISO 8601, or undefined. `order` settles only what the text leaves open, and without it nothing is guessed. */
export function parseDate(text: string, order?: DateOrder): string | undefined {
  if (text.length > 60 || !/\d{4}/.test(text)) return undefined;
  const plain = text.normalize("NFKC").replace(WEEKDAY, "");
  const clock = TIME.exec(plain);
  const day = parseDay(clock ? plain.slice(0, clock.index) : plain, order);
  const time = clock ? formatTime(clock) : "";
  if (!day || !exists(day) || time === undefined) return undefined;
  return `${String(day[0]).padStart(4, "0")}-${pad(day[1])}-${pad(day[2])}${time}`;
}

/** The date of a spreadsheet's day number, which counts from the end of 1899. */
export function parseSerialDate(text: string): string | undefined {
  if (!/^\d{3,6}(\.\d+)?$/.test(text)) return undefined;
  return parseDate(
    new Date(Date.UTC(1899, 11, 30) + Math.round(Number(text) * 86_400) * 1000).toISOString().slice(0, 19),
  );
}

/** Whether the text is a date but for its century. */
export function hasShortYear(text: string): boolean {
  return SHORT_YEAR.test(text.replace(TIME, ""));
}

function parseDay(text: string, order?: DateOrder): Day | undefined {
  let match = YEAR_FIRST.exec(text) ?? (order === "ymd" ? COMPACT.exec(text) : null);
  if (match) return [Number(match[1]), Number(match[2]), Number(match[3])];
  if ((match = DAY_THEN_NAME.exec(text))) return [Number(match[3]), monthNumber(match[2]), Number(match[1])];
  if ((match = NAME_THEN_DAY.exec(text))) return [Number(match[3]), monthNumber(match[1]), Number(match[2])];
  if (!(match = YEAR_LAST.exec(text))) return undefined;
  const [first, second, year] = [Number(match[1]), Number(match[3]), Number(match[4])];
  if (order === "mdy") return [year, first, second];
  // Wherever dates are written with dots, the day comes first.
  return order === "dmy" || match[2] === "." || first === second ? [year, second, first] : undefined;
}

function monthNumber(name = ""): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}

function exists([year, month, day]: Day): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
}

function formatTime([, hours, minutes = "", seconds = "00", fraction = "", half, zone]: RegExpExecArray):
  string | undefined {
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const time = `T${pad(hour)}:${minutes}:${seconds}${`.${fraction}`.replace(/\.?0*$/, "")}`;
  // Spreadsheets and databases add a midnight to plain dates.
  if (zone === undefined) return time === "T00:00:00" ? "" : time;
  if (/^[a-z]|^.00:?(00)?$/i.test(zone)) return `${time}Z`;
  return `${time}${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : "00"}`;
}

function pad(value: number): string {
  return String(value).padStart(2, "0");
}
