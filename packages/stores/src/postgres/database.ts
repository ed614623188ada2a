import { type EventStore, Failure } from "@sumula/journal";
import type { ClientBase, ClientConfig, Pool } from "pg";
import { Listener } from "./listener.ts";
import { PostgresStore } from "./postgres-store.ts";
import { failureOf, lacksTable, layout, type Query, queryOn, schema } from "./sql.ts";
import { defaultTimeouts, keepAliveSeconds, serverSettings, type Timeouts } from "./timeouts.ts";
import { addressOf, checkedName } from "./url.ts";

const driver = async () => (await import("pg")).default;

/** Many adventures in one PostgreSQL database. Keep one for the process: it is one pool and one listening connection. */
export class Database {
  /** What to call it in a message. It holds no password. */
  readonly where: string;
  readonly #config: ClientConfig;
  readonly #connections: number;
  readonly #timeouts: Timeouts;
  readonly #listener: Listener;
  readonly #query: Query;
  readonly #queues = new Map<string, Promise<unknown>>();
  #pool: Promise<Pool> | undefined;
  #closed: Promise<void> | undefined;
  #isSetUp = false;

  /** Nothing is loaded or connected until it is used. */
  constructor(url: string, { connections = 10, timeouts = defaultTimeouts } = {}) {
    const { connection, where } = addressOf(url);
    this.where = where;
    this.#connections = connections;
    this.#timeouts = timeouts;
    this.#config = {
      connectionString: connection,
      fallback_application_name: "sumula",
      keepAlive: true,
      keepAliveInitialDelayMillis: 1000 * keepAliveSeconds,
      connectionTimeoutMillis: timeouts.connect,
      query_timeout: timeouts.answer,
    };
    this.#listener = new Listener(async () => new (await driver()).Client({ ...this.#config, query_timeout: 10_000 }));
    this.#query = queryOn(() => this.#pooled(), where);
  }

  #pooled(): Promise<Pool> {
    if (this.#closed) return Promise.reject(new Error("closed"));
    this.#pool ??= driver().then(({ Pool }) => {
      const onConnect = (client: ClientBase) => this.#prepare(client);
      const pool = new Pool({ ...this.#config, max: this.#connections, allowExitOnIdle: true, onConnect });
      return pool.on("error", () => undefined);
    });
    return this.#pool;
  }

  async #prepare(client: ClientBase): Promise<void> {
    // A lost connection fails the query that needs it. With no error listener it would also end the process.
    client.on("error", () => undefined);
    const query = queryOn(async () => client, this.where);
    const [[encoding] = []] = await query(`${serverSettings(this.#timeouts, "SESSION")}; SHOW server_encoding`);
    if (encoding !== "UTF8") throw new Failure({ code: "not-utf8", where: this.where, encoding: String(encoding) });
  }

  /** Whether all the tables are there. It creates nothing. */
  async #checkLayout(): Promise<boolean> {
    if (this.#isSetUp) return true;
    const [row] = await this.#rows(
      "SELECT max(version), to_regclass('sumula_snapshots') IS NOT NULL FROM sumula_layout",
    );
    const format = Number(row?.[0] ?? 0);
    if (format > layout) throw new Failure({ code: "newer-format", format });
    this.#isSetUp = format === layout && row?.[1] === true;
    return this.#isSetUp;
  }

  async #rows(text: string, ...values: unknown[]) {
    try {
      return await this.#query(text, values);
    } catch (error) {
      if (lacksTable(error)) return [];
      throw error;
    }
  }

  /** Every adventure, by name, with the number of its last commit. */
  async list(): Promise<{ name: string; head: number }[]> {
    await this.#checkLayout();
    const rows = await this.#rows(
      `SELECT name, head FROM sumula_adventures,
         LATERAL (SELECT n AS head FROM sumula_commits WHERE adventure = name ORDER BY n DESC LIMIT 1) AS last
       ORDER BY name`,
    );
    return rows.map(([name, head]) => ({ name: String(name), head: Number(head) }));
  }

  /** The name of the adventure that has a link with this hash. */
  async adventureOfLink(hash: string): Promise<string | undefined> {
    const [row] = await this.#rows("SELECT adventure FROM sumula_links WHERE hash = $1 ORDER BY 1 LIMIT 1", hash);
    return row && String(row[0]);
  }

  /** One adventure's store. Without `create` it must exist, and nothing is written. Closing it leaves the pool open. */
  async store(adventure: string, { create = false, closed = async () => {} } = {}): Promise<EventStore> {
    const name = checkedName(adventure);
    const where = `${this.where}?adventure=${name}`;
    const isSetUp = await this.#checkLayout();
    if (create) {
      // Several statements in one message are one transaction, which the schema's lock lasts for.
      if (!isSetUp) await this.#query(schema);
      await this.#query("INSERT INTO sumula_adventures VALUES ($1) ON CONFLICT DO NOTHING", [name]);
    } else if ((await this.#rows("SELECT 1 FROM sumula_commits WHERE adventure = $1 LIMIT 1", name)).length === 0) {
      throw new Failure({ code: "not-found", where });
    }
    const connect = () =>
      this.#pooled()
        .then((pool) => pool.connect())
        .catch((error) => Promise.reject(failureOf(error, where)));
    const queued = <T>(task: () => Promise<T>) =>
      this.#queued(name, async () => {
        // The snapshots are a cache, which anybody may have dropped.
        if (!(await this.#checkLayout())) await this.#query(schema);
        return task().catch((error) => {
          if (lacksTable(error)) this.#isSetUp = false;
          throw error;
        });
      });
    const query = queryOn(() => this.#pooled(), where);
    const [listener, timeouts] = [this.#listener, this.#timeouts];
    return new PostgresStore({ name, where, listener, timeouts, connect, query, queued, closed });
  }

  /** Writers of one adventure wait here, not in the pool, where they would starve every other adventure. */
  #queued<T>(name: string, task: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(name) ?? Promise.resolve()).then(task);
    const forget = () => this.#queues.get(name) === queue && this.#queues.delete(name);
    const queue: Promise<unknown> = result.then(forget, forget);
    this.#queues.set(name, queue);
    return result;
  }

  /** Lets the writes under way finish, and ends every connection. */
  async close(): Promise<void> {
    await Promise.all(this.#queues.values());
    this.#listener.close();
    this.#closed ??= this.#pool?.then((pool) => pool.end()) ?? Promise.resolve();
    return this.#closed;
  }
}

const shared = new Map<string, { database: Database; stores: number }>();

/** The store at a URL. Those of one database share a pool, which ends when the last of them is closed. */
export async function postgresStoreAt(url: string, { create = false }): Promise<EventStore> {
  const { connection, adventure } = addressOf(url);
  const use = shared.get(connection) ?? { database: new Database(url), stores: 0 };
  shared.set(connection, use);
  use.stores++;
  const closed = async () => {
    if (--use.stores > 0) return;
    shared.delete(connection);
    await use.database.close();
  };
  try {
    return await use.database.store(adventure, { create, closed });
  } catch (error) {
    await closed();
    throw error;
  }
}
