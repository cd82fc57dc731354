import { parseDate, parseSerialDate } from "./parse-date.js";

test.each([
  "2004-12-23",
  "2004/12/23",
  "2004年12月23日",
  "23.12.2004",
  "23 Dec 2004",
  "23-Dec-2004",
  "Thursday, December 23rd, 2004",
  "2004-12-23 00:00:00",
])("reads %s", (text) => {
  expect(parseDate(text)).toBe("2004-12-23");
});

test("keeps a time and its offset", () => {
  expect(parseDate("2004-12-23 1:05 PM")).toBe("2004-12-23T13:05:00");
  expect(parseDate("2004-12-23T08:30:00.250+0800")).toBe("2004-12-23T08:30:00.25+08:00");
});

test("reads a date with the year last only when told the order", () => {
  expect([undefined, "dmy" as const, "mdy" as const].map((order) => parseDate("01/02/2024", order))).toEqual([
    undefined,
    "2024-02-01",
    "2024-01-02",
  ]);
});

test.each(["2023-02-29", "2024-13-01", "2024-01-01 25:00", "3 Foo 2020", "2004"])("%s is no date", (text) => {
  expect(parseDate(text)).toBeUndefined();
});

test("reads a spreadsheet's day number", () => {
  expect(parseSerialDate("45292")).toBe("2024-01-01");
});
