import { parseNumber } from "./parse-number.js";

test.each([
  ["1,234,567.5", ".", 1234567.5],
  ["1.234.567,5", ",", 1234567.5],
  ["1\u00a0234,5", ",", 1234.5],
  ["12,34,567", ".", 1234567],
  ["−3", ".", -3],
  ["(3.5)", ".", -3.5],
  ["15-", ".", -15],
  [".5", ".", 0.5],
  ["1.2E+3", ".", 1200],
  ["１２", ".", 12],
] as const)("reads %s", (text, decimal, value) => {
  expect(parseNumber(text, decimal)).toBe(value);
});

test.each(["007", "1234567890123456789", "1,23", "1.2.3", "2-1", "2E10", "0x10", "1e+999", "", "-"])(
  "%j is no number",
  (text) => {
    expect(parseNumber(text, ".")).toBeUndefined();
  },
);
