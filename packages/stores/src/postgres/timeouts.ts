/** In milliseconds. None limits a whole transaction, so a ruling or an import may take any time. */
export const defaultTimeouts = {
  /** For a connection, new or from the pool. */
  connect: 30_000,
  /** The server's limit on waiting for another writer. */
  lock: 30_000,
  /** The server's limit on one statement. */
  statement: 40_000,
  /** The client's limit on one statement, for when the server's answer cannot arrive. */
  answer: 45_000,
  /** The server's limit on silence in a transaction. It is less than `lock`, so a writer outwaits one that is gone. */
  idle: 25_000,
};

export type Timeouts = typeof defaultTimeouts;

export const keepAliveSeconds = 10;

/** They are set by a statement, since a pooler refuses them as options of the connection. */
export const serverSettings = ({ lock, statement, idle }: Timeouts, scope: "SESSION" | "LOCAL"): string =>
  Object.entries({
    lock_timeout: lock,
    statement_timeout: statement,
    idle_in_transaction_session_timeout: idle,
    tcp_keepalives_idle: keepAliveSeconds,
    tcp_keepalives_interval: 5,
    tcp_keepalives_count: 3,
  })
    .map(([name, value]) => `SET ${scope} ${name} = ${value}`)
    .join("; ");
