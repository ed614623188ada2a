import { Failure, type IndexRow, type IndexTable } from "@sumula/journal";
import type { Query, Row } from "./sql.ts";

const table = `CREATE TABLE IF NOT EXISTS sumula_index (
  adventure text COLLATE "C" NOT NULL, key text COLLATE "C" NOT NULL, n bigint NOT NULL, value text NOT NULL,
  PRIMARY KEY (adventure, key, n))`;

const upTo = "SELECT key, n, value FROM sumula_index WHERE adventure = $1 AND n <= $2";

/**
 * With `key = ANY(…)`, PostgreSQL reads all of an adventure's rows until it has statistics of them. The ORDER BY keeps
 * it from merging the subquery, so each key is looked up by itself.
 */
const ofKeys = `SELECT found.* FROM unnest($3::text[]) AS wanted,
  LATERAL (${upTo} AND key = wanted AND n > $4 ORDER BY n) AS found`;

// TEXT cannot hold a NUL, so a key is stored as a JSON string.
const storedKey = (key: string) => JSON.stringify(key);

const rowOf = ([key, n, value]: Row): IndexRow => ({
  key: String(JSON.parse(String(key))),
  n: Number(n),
  value: String(value),
});

interface IndexAccess {
  name: string;
  where: string;
  /** Gives no rows if the table is missing. */
  cached(table: string, text: string, values: unknown[]): Promise<Row[]>;
  transaction(work: (query: Query) => Promise<void>): Promise<void>;
}

export function indexTable({ name, where, cached, transaction }: IndexAccess): IndexTable {
  const read = async (text: string, ...values: unknown[]) =>
    (await cached("sumula_index", text, [name, ...values])).map(rowOf);
  const change = (text: string, ...values: unknown[]) =>
    transaction(async (query) => {
      // Until the table exists, every adventure takes the same lock, so that only one creates it.
      const [[isMissing, isLocked] = []] = await query(
        `SELECT missing, pg_try_advisory_xact_lock(1398099285, CASE WHEN missing THEN 0 ELSE hashtext($1) END)
         FROM (SELECT to_regclass('sumula_index') IS NULL AS missing) AS found`,
        [name],
      );
      if (!isLocked) throw new Failure({ code: "busy", where });
      await query(`SET LOCAL lock_timeout = 1; ${isMissing ? table : ""}`);
      await query(text, [name, ...values]);
    });
  return {
    all: (keys, atMost, after = 0) => read(ofKeys, atMost, [...new Set(keys)].map(storedKey), after),
    count: async (atMost) =>
      Number((await cached("sumula_index", `SELECT count(*) FROM (${upTo}) AS found`, [name, atMost]))[0]?.[0] ?? 0),
    last: (key, atMost, count) => read(`${upTo} AND key = $3 ORDER BY n DESC LIMIT $4`, atMost, storedKey(key), count),
    add: (rows) =>
      change(
        "INSERT INTO sumula_index SELECT $1, * FROM unnest($2::text[], $3::bigint[], $4::text[]) ON CONFLICT DO NOTHING",
        rows.map(({ key }) => storedKey(key)),
        rows.map(({ n }) => n),
        rows.map(({ value }) => value),
      ),
    clear: () => change("DELETE FROM sumula_index WHERE adventure = $1"),
  };
}
