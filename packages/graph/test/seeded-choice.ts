import { hash } from "node:crypto";

export type Choose = <Item>(items: readonly Item[]) => Item;

export function seededChoice(seed: number): Choose {
  let draws = 0;
  return <Item>(items: readonly Item[]) =>
    items[hash("sha256", `${String(seed)}:${String(draws++)}`, "buffer").readUInt32BE() % items.length] as Item;
}
