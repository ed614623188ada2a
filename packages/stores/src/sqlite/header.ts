import { accessSync, closeSync, constants, existsSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { Failure, type Trouble } from "@sumula/journal";
import { formatTrouble, headerSize, startsDatabase } from "./format.ts";

/**
 * How many connections of this process have each file open. Closing any descriptor of a file drops all of the process's
 * locks on it, SQLite's included, so such a file is never opened here.
 */
const inUse = new Map<string, number>();

/** The coarsest clock of a file system, FAT's, ticks this often. */
const tickMilliseconds = 2000;

export interface FileState {
  identity: string;
  size: number;
  /** Changes when the file is written or replaced, unless that happens twice in one tick of the file system's clock. */
  version: string;
  /** Whether it was written so lately that it could be written again with no change of `version`. */
  isRecent: boolean;
}

export function stateOfFile(file: string): FileState | undefined {
  const stats = statSync(file, { throwIfNoEntry: false, bigint: true });
  if (!stats?.isFile()) return undefined;
  const identity = `${stats.dev}:${stats.ino}`;
  return {
    identity,
    size: Number(stats.size),
    version: `${identity} ${stats.size} ${stats.mtimeNs}`,
    isRecent: Math.abs(Date.now() - Number(stats.mtimeMs)) < tickMilliseconds,
  };
}

function startOf(file: string, where = file): { header: Buffer; size: number } {
  try {
    accessSync(file, constants.R_OK);
  } catch {
    throw new Failure({ code: "unreadable", where });
  }
  const handle = openSync(file, "r");
  try {
    const header = Buffer.alloc(headerSize);
    readSync(handle, header);
    return { header, size: fstatSync(handle).size };
  } finally {
    closeSync(handle);
  }
}

function headerTrouble(file: string, where: string): Trouble | undefined {
  const { header, size } = startOf(file, where);
  // A file with its rollback journal beside it is being written, or was cut off then: SQLite puts it right.
  const isUnfinished = existsSync(`${file}-journal`);
  if (size === 0 || (isUnfinished && header.every((byte) => byte === 0))) return undefined;
  return formatTrouble(header, size, where, isUnfinished);
}

/** Refuses anything that is not a whole adventure before SQLite touches it. */
export function checkFile(file: string, where: string, create: boolean): void {
  if (!existsSync(file)) {
    if (!create) throw new Failure({ code: "not-found", where });
    if (!existsSync(dirname(file))) throw new Failure({ code: "not-found", where: dirname(where) });
    // It will hold the seeds, so it is the GM's alone.
    closeSync(openSync(file, "a", 0o600));
  }
  const identity = stateOfFile(file)?.identity;
  if (!identity) throw new Failure({ code: "not-an-adventure", where });
  // No lock is held, so a writer may be caught in the middle: a fault counts only if it is seen twice.
  const trouble = !inUse.has(identity) && headerTrouble(file, where) && headerTrouble(file, where);
  if (trouble) throw new Failure(trouble);
}

/** Notes that a connection has a file open, until the returned function is called. */
export function register(identity: string): () => void {
  inUse.set(identity, (inUse.get(identity) ?? 0) + 1);
  return () => {
    const others = (inUse.get(identity) ?? 1) - 1;
    if (others > 0) inUse.set(identity, others);
    else inUse.delete(identity);
  };
}

/** Whether a file is an SQLite database of any kind, or the start of one. */
export function isDatabase(file: string): boolean {
  const identity = stateOfFile(file)?.identity;
  if (!identity) return false;
  return inUse.has(identity) || startsDatabase(startOf(file).header);
}
