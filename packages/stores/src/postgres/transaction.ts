import type { PoolClient } from "pg";
import { failureOf, type Query, queryOn, type Row } from "./sql.ts";
import { serverSettings, type Timeouts } from "./timeouts.ts";

/** Each statement must see the commits of the writer before, and a commit is durable whatever the server's default. */
const begin = (timeouts: Timeouts) => `BEGIN ISOLATION LEVEL READ COMMITTED; ${serverSettings(timeouts, "LOCAL")};
  SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`;

const identity = "SELECT pg_backend_pid(), extract(epoch FROM now())::text";
const terminate = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE pid = $1 AND extract(epoch FROM xact_start)::text = $2`;

export interface TransactionAccess {
  where: string;
  timeouts: Timeouts;
  connect(): Promise<PoolClient>;
  /** Runs a statement on any connection of the pool. */
  query: Query;
}

export interface Transaction {
  query: Query;
  commit(): Promise<void>;
}

/** Runs `work` in a transaction, and rolls back unless it commits. After a statement fails, all others fail at once. */
export async function inTransaction<T>(access: TransactionAccess, work: (one: Transaction) => Promise<T>): Promise<T> {
  const client = await access.connect();
  const send = queryOn(async () => client, access.where);
  let last: Promise<Row[]> = Promise.resolve([]);
  const query: Query = (text, values) => {
    last = last.then(() => send(text, values));
    return last;
  };
  // The server's reason for ending a connection comes between statements, and the next one would not be told it.
  const onError = (error: Error) => {
    last = last.then(() => Promise.reject(failureOf(error, access.where)));
    last.catch(() => undefined);
  };
  client.on("error", onError);
  // The server ends a transaction that is silent for long, so one that is busy deciding or verifying says that it lives.
  const heartbeat = setInterval(() => query("SELECT 1").catch(() => undefined), access.timeouts.idle / 4);
  let [isOpen, backend]: [boolean, Row | undefined] = [true, undefined];
  const end = async (how: "COMMIT" | "ROLLBACK") => {
    clearInterval(heartbeat);
    if (isOpen) await query(how);
    isOpen = false;
  };
  try {
    [backend] = await query(`${begin(access.timeouts)}; ${identity}`);
    return await work({ query, commit: () => end("COMMIT") });
  } finally {
    // No timeout of the server's runs while it has half of a statement, so it is also told by another connection.
    await end("ROLLBACK").catch(() => void (backend && access.query(terminate, backend).catch(() => undefined)));
    client.off("error", onError);
    client.release(isOpen);
  }
}
