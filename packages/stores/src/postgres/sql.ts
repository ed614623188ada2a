import { Failure, type Trouble } from "@sumula/journal";
import type { ClientBase, Pool } from "pg";

export type Row = unknown[];

/** Runs statements and gives the rows of the last. A table that is not there yet, or a cache that was deleted, is an error like any other. */
export type Query = (text: string, values?: unknown[]) => Promise<Row[]>;

export const layout = 1;

/** Texts are TEXT, never JSONB, which would reformat the bytes that are hashed. */
export const schema = `
  SELECT pg_advisory_xact_lock(1398099285);
  CREATE TABLE IF NOT EXISTS sumula_layout (version integer PRIMARY KEY);
  INSERT INTO sumula_layout VALUES (${layout}) ON CONFLICT DO NOTHING;
  CREATE TABLE IF NOT EXISTS sumula_adventures (name text COLLATE "C" PRIMARY KEY);
  CREATE TABLE IF NOT EXISTS sumula_commits (
    adventure text COLLATE "C" NOT NULL, n bigint NOT NULL, hash text NOT NULL,
    public text NOT NULL, private text NOT NULL, request text, PRIMARY KEY (adventure, n));
  CREATE TABLE IF NOT EXISTS sumula_seeds (
    adventure text COLLATE "C" NOT NULL, hash text NOT NULL, seed text NOT NULL, PRIMARY KEY (adventure, hash));
  CREATE TABLE IF NOT EXISTS sumula_snapshots (
    adventure text COLLATE "C" NOT NULL, n bigint NOT NULL, hash text NOT NULL,
    code text NOT NULL, state text NOT NULL, PRIMARY KEY (adventure, n));
  CREATE TABLE IF NOT EXISTS sumula_links (
    hash text COLLATE "C" NOT NULL, adventure text COLLATE "C" NOT NULL, record text NOT NULL,
    PRIMARY KEY (adventure, hash));
  DO $$ BEGIN
    -- Even with IF NOT EXISTS, creating an index waits for every writer.
    IF to_regclass('sumula_requests') IS NULL THEN
      CREATE INDEX sumula_requests ON sumula_commits (adventure, right(request, 200)) WHERE request IS NOT NULL;
    END IF;
    IF to_regclass('sumula_tokens') IS NULL THEN CREATE INDEX sumula_tokens ON sumula_links (hash); END IF;
  END $$`;

/** It is made by the first long replay. See packed-replays.ts. */
export const replaysTable = `
  SELECT pg_advisory_xact_lock(1398099285);
  CREATE TABLE IF NOT EXISTS sumula_replays (
    adventure text COLLATE "C" NOT NULL, hash text NOT NULL, block text NOT NULL, PRIMARY KEY (adventure, hash))`;

const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");

/** Whether a statement failed for want of its table. */
export const lacksTable = (error: unknown): boolean => error instanceof Failure && codeOf(error.cause) === "42P01";

function troubleOf(error: unknown, where: string): Trouble {
  const code = codeOf(error);
  if (code === "53100") return { code: "disk-full", where };
  if (code === "55P03") return { code: "busy", where };
  const detail = (error instanceof Error && error.message) || code || String(error);
  if (code === "25P03" || code === "57014" || detail === "Query read timeout") return { code: "timed-out", where };
  if (/SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF)/.test(code))
    return { code: "untrusted-certificate", where, detail };
  return { code: code.startsWith("XX00") ? "damaged" : "unreachable", where, detail };
}

export const failureOf = (error: unknown, where: string): Failure =>
  error instanceof Failure ? error : new Failure(troubleOf(error, where), { cause: error });

export const queryOn =
  (client: () => Promise<Pool | ClientBase>, where: string): Query =>
  async (text, values) => {
    try {
      const results = await (await client()).query<Row>({ text, values, rowMode: "array" });
      // Several statements give a result each.
      return [results].flat().at(-1)?.rows ?? [];
    } catch (error) {
      throw failureOf(error, where);
    }
  };
