import { randomUUID } from "node:crypto";
import type { SharedStore } from "../graph-reader.js";
import { digest } from "../model/digest.js";
import { fromSignedBytes, toSignedBytes } from "../neo4j/bytes.js";
import type { Database, Query } from "../neo4j/database.js";
import { takeOwnership } from "../neo4j/ownership.js";

interface Blob {
  readonly version: string | null;
  readonly bytes: Int8Array | null;
}

const IN_FOLDER = "MATCH (m:_Meta) WHERE m._key STARTS WITH $prefix";

function keyOf(name: string): string {
  return `shared:${name
    .split("/")
    .map((part) => digest(part, 22))
    .join("/")}`;
}

async function readBlob(query: Query, name: string): Promise<{ version: string | null; bytes?: Uint8Array }> {
  const [row] = await query<Blob>("MATCH (m:_Meta {_key: $key}) RETURN m._version AS version, m._bytes AS bytes", {
    key: keyOf(name),
  });
  return { version: row?.version ?? null, bytes: row?.bytes ? fromSignedBytes(row.bytes) : undefined };
}

export function databaseStore(database: Database): SharedStore {
  /** A deleted blob keeps its node, so that a writer who is waiting on the node's lock still finds it. */
  async function swap(name: string, expected: string | null, bytes: Uint8Array | undefined): Promise<boolean> {
    const swapped = await database.write(
      `MERGE (m:_Meta {_key: $key})
       SET m._blob = $name
       WITH m WHERE coalesce(m._version, '') = coalesce($expected, '')
       SET m._version = $version, m._bytes = $bytes
       RETURN 1`,
      {
        key: keyOf(name),
        name,
        expected,
        version: bytes ? randomUUID() : null,
        bytes: bytes ? toSignedBytes(bytes) : null,
      },
    );
    return swapped.length > 0;
  }

  return {
    async version(name) {
      const [row] = await database.read<Pick<Blob, "version">>(
        "MATCH (m:_Meta {_key: $key}) RETURN m._version AS version",
        {
          key: keyOf(name),
        },
      );
      return row?.version ?? undefined;
    },
    // From a cluster's leader, as another server may only just have written it.
    read: async (name) => (await readBlob(database.write, name)).bytes,
    async readFolder(folder) {
      const rows = await database.write<{ bytes: Int8Array }>(
        `${IN_FOLDER} AND NOT substring(m._key, size($prefix)) CONTAINS '/' AND m._bytes IS NOT NULL RETURN m._bytes AS bytes`,
        { prefix: `${keyOf(folder)}/` },
      );
      return rows.map(({ bytes }) => fromSignedBytes(bytes));
    },
    async removeFolder(folder) {
      // A transaction holds what it deletes in memory.
      await database.write(`${IN_FOLDER} CALL { WITH m DELETE m } IN TRANSACTIONS OF 16 ROWS`, {
        prefix: keyOf(folder),
      });
    },
    async update(name, change) {
      await takeOwnership(database);
      for (;;) {
        const { version, bytes } = await readBlob(database.write, name);
        if (await swap(name, version, await change(bytes))) return;
      }
    },
  };
}
