import { randomBytes } from "node:crypto";
import { closeSync, existsSync, fsyncSync, linkSync, openSync, renameSync, rmSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Failure, sha256 } from "@sumula/journal";
import { failureOf } from "./file-failure.ts";

/** A hard link fails if the name is taken, so no race can replace a file. Some disks have no hard links. */
function linkIfFree(temporary: string, path: string): void {
  try {
    linkSync(temporary, path);
  } catch {
    if (existsSync(path)) throw new Failure({ code: "already-exists", where: path });
    renameSync(temporary, path);
  }
}

function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const handle = openSync(folder, "r");
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** The temporary files that this process is writing. */
const unfinished = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}

/** Removes the temporary files, and their rollback journals, of writers that were killed. */
async function removeAbandoned(folder: string, prefix: string): Promise<void> {
  // A folder that cannot be listed, or another user's file in it, is no reason not to write.
  for (const name of await readdir(folder).catch(() => [])) {
    const [, own, pid] = /^(.*-(\d+)-\w+\.part)(-journal)?$/.exec(name) ?? [];
    if (!own?.startsWith(prefix)) continue;
    const isInUse = Number(pid) === process.pid ? unfinished.has(own) : isRunning(Number(pid));
    if (!isInUse) await rm(join(folder, name)).catch(() => undefined);
  }
}

/** Lets `work` write a file under another name, and gives it its own only once it is whole. */
export async function wholeFile<T>(
  path: string,
  ifTaken: "replace" | "refuse",
  work: (temporary: string) => Promise<T>,
): Promise<T> {
  const folder = dirname(path);
  if (!existsSync(folder)) throw new Failure({ code: "not-found", where: folder });
  const prefix = `.sumula-${sha256(basename(path)).slice(0, 12)}-`;
  await removeAbandoned(folder, prefix);
  if (ifTaken === "refuse" && existsSync(path)) throw new Failure({ code: "already-exists", where: path });
  const name = `${prefix}${process.pid}-${randomBytes(8).toString("hex")}.part`;
  const temporary = join(folder, name);
  unfinished.add(name);
  const clear = () => {
    for (const file of [temporary, `${temporary}-journal`]) if (existsSync(file)) rmSync(file);
  };
  process.once("exit", clear);
  try {
    const result = await work(temporary);
    (ifTaken === "refuse" ? linkIfFree : renameSync)(temporary, path);
    syncFolder(folder);
    return result;
  } catch (error) {
    if (error instanceof Failure && "where" in error.trouble && error.trouble.where === temporary) {
      throw new Failure({ ...error.trouble, where: path }, { cause: error });
    }
    throw error instanceof Error && "syscall" in error ? failureOf(error, path) : error;
  } finally {
    unfinished.delete(name);
    process.off("exit", clear);
    clear();
  }
}
