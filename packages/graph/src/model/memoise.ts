const CAPACITY = 100_000;

/** Forgets everything when full, which bounds memory and costs nothing on a hit. */
export function memoise(compute: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      if (known.size >= CAPACITY) known.clear();
      result = compute(text);
      known.set(text, result);
    }
    return result;
  };
}
