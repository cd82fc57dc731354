import pluralize from "pluralize";

export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

export function count(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${pluralize(noun, amount)}`;
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
