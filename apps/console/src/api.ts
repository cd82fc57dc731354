const KEY = "askgraph-key";

export const access = {
  /** The server has refused a request for want of the right key. */
  refused: false,
  tried: (): boolean => sessionStorage.getItem(KEY) !== null,
  /** It is kept until the tab is closed. */
  setKey: (key: string): void => sessionStorage.setItem(KEY, key),
};

/** Rejects with the server's own words. The caller vouches for `Result`. */
export async function call<Result>(method: string, path: string, body?: BodyInit): Promise<Result> {
  const key = sessionStorage.getItem(KEY);
  const response = await fetch(path, { method, body, headers: key ? { Authorization: `Bearer ${key}` } : {} }).catch(
    () => {
      throw new Error("The server cannot be reached. Check that `askgraph serve` is running.");
    },
  );
  access.refused = response.status === 401;
  const result = (await response.json()) as Result & { detail?: string };
  if (!response.ok) throw new Error(result.detail);
  return result;
}

export function withQuery(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query).toString()}`;
}
