import { typeFromFile } from "./type-name.js";

test.each([
  ["exports/Purchase orders 2024 (final).csv", "PurchaseOrder"],
  ["people.jsonl.gz", "Person"],
  ["tblCountries.tsv", "Country"],
  ["员工信息表.xlsx", "员工"],
  ["data_v2.csv", undefined],
])("the records of %s are %s", (name, type) => {
  expect(typeFromFile(name)).toBe(type);
});
