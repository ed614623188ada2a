import type { Viewer } from "@sumula/domain";

/** A commit as it is stored. No store may reformat the two texts: the hash is of their bytes. */
export interface StoredCommit {
  n: number;
  hash: string;
  public: string;
  private: string;
  /** The id under which its command was sent, for finding it again. */
  request?: string;
  /** Only a commit of an export has it. In the players' export it stands for `private`, which is empty. */
  privateHash?: string;
}

/** The first line of an export. */
export interface Header {
  format: number;
  as: Viewer;
  adventure: string;
  length: number;
  /** The hash of the last commit. */
  head: string;
}

/** The state just after a commit. It is a cache, and is used only if `hash` is that commit's and `code` is this program's. */
export interface Snapshot {
  n: number;
  hash: string;
  code: string;
  state: string;
}

export type CommitId = Pick<StoredCommit, "n" | "hash">;

export interface Batch {
  commits: StoredCommit[];
  /** New seeds, by their hash. */
  seeds?: Record<string, string>;
  snapshots?: Snapshot[];
}

export type AddBatch = (batch: Batch) => Promise<void>;

/** Who may reach an adventure over HTTP. Links lie outside the log, and only their tokens' hashes are kept. */
export interface Links {
  /** In the order of their hashes. A record is a text that the store does not read. */
  list(): Promise<{ hash: string; record: string }[]>;
  /** Adds a link, or replaces its record. Neither this nor `remove` may be called while holding the store. */
  put(hash: string, record: string): Promise<void>;
  remove(hash: string): Promise<void>;
}

/** Files commit `n` under a key. A key has at most one row for a commit. */
export interface IndexRow {
  key: string;
  n: number;
  value: string;
}

/**
 * Where the rows of a log's index are kept. It is a cache: a table that is missing has no rows. No method waits for a
 * lock. `add` and `clear` fail with "busy" instead, and may not be called while holding the store.
 */
export interface IndexTable {
  /** The rows of some keys up to a commit, and after another if given, in any order. */
  all(keys: readonly string[], atMost: number, after?: number): Promise<IndexRow[]>;
  /** How many rows there are up to a commit. */
  count(atMost: number): Promise<number>;
  /** The last rows of one key up to a commit, in any order. */
  last(key: string, atMost: number, count: number): Promise<IndexRow[]>;
  /** Adds all of the rows or none, and skips those that it has already. */
  add(rows: readonly IndexRow[]): Promise<void>;
  clear(): Promise<void>;
}

/** Where one adventure's log is kept. Every method may throw a `Failure`. */
export interface EventStore {
  /** What to call it in a message. It holds no password. */
  readonly where: string;
  /** Only an export has one. Such a store refuses every write. */
  readonly header?: Header;
  /** No later program will open it, so its index is not kept up to date until something reads it. */
  readonly isInMemory?: true;
  /** The number of the last commit, or 0. */
  head(): Promise<number>;
  /** The last commit's number and hash. Where each read is a round trip, it saves the one that fetches the hash. */
  last?(): Promise<CommitId | undefined>;
  read(from: number, to: number): Promise<StoredCommit[]>;
  /** The commits that were stored under a request id. */
  request(id: string): Promise<StoredCommit[]>;
  seeds(): Promise<Record<string, string>>;
  /** The latest snapshot at or before a commit. */
  snapshot(atMost: number, code: string): Promise<Snapshot | undefined>;
  /** Stores all of the batch or none of it, and is durable on return. Fails with "conflict" unless the head is `expected`. */
  append(expected: number, batch: Batch): Promise<void>;
  /**
   * Keeps every other writer out while `work` reads and appends through the store that it is given, so that no race is
   * lost after dice are drawn. It may append once.
   */
  hold<T>(work: (held: EventStore) => Promise<T>): Promise<T>;
  /** For a store that others can see while it is filled: stores all that `work` adds to an empty log, or none of it. */
  fill?<T>(work: (add: AddBatch) => Promise<T>): Promise<T>;
  /** Fails with "damaged" if the store's own structures are. It reads all of them, and may block meanwhile. */
  checkStorage?(): Promise<void>;
  readonly links: Links;
  /** Without one, each program that opens the log keeps its index in memory. */
  readonly index?: IndexTable;
  /** Calls `listener` whenever the log may have grown or been replaced, or a link may have changed, until the returned function is called. */
  watch(listener: () => void): () => void;
  close(): Promise<void>;
}
