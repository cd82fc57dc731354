import { gzipSync } from "node:zlib";
import { readSource } from "../../fixtures/read-source.js";
import { decodeText } from "./read-text.js";

const GBK = Uint8Array.of(0xb9, 0xa6, 0xb7, 0xf2);

test("unpacks by extension and drops a byte-order mark", () => {
  expect(decodeText(gzipSync("\ufeff功夫"), "a.txt.gz")).toBe("功夫");
});

test("refuses what is not UTF-8 until the encoding is named", () => {
  expect(() => decodeText(GBK, "a.txt")).toThrow(/a\.txt .*--encoding/);
  expect(decodeText(GBK, "a.txt", { encoding: "gbk" })).toBe("功夫");
});

test("refuses a gzipped file that is cut off", async () => {
  await expect(readSource("a.csv.gz", gzipSync("name\nAda\n").subarray(0, 15))).rejects.toMatchObject({
    code: "bad_input",
  });
});

test("keeps characters and line numbers across chunks", async () => {
  const { statements } = await readSource("kb.txt", "周星驰|导演|功夫\r\n".repeat(9000));
  expect(statements.at(-1)?.place).toEqual({ row: 9000 });
  expect(new Set(statements.map(({ subject }) => subject.name))).toEqual(new Set(["周星驰"]));
});
