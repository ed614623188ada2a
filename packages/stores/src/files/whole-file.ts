import { randomUUID } from "node:crypto";
import { closeSync, existsSync, fsyncSync, linkSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "@sumula/journal";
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

/** Lets `work` write a file under another name, and gives it its own only once it is whole. */
export async function wholeFile<T>(
  path: string,
  ifTaken: "replace" | "refuse",
  work: (temporary: string) => Promise<T>,
): Promise<T> {
  const folder = dirname(path);
  if (!existsSync(folder)) throw new Failure({ code: "not-found", where: folder });
  if (ifTaken === "refuse" && existsSync(path)) throw new Failure({ code: "already-exists", where: path });
  const temporary = join(folder, `.sumula-${randomUUID()}.part`);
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
    process.off("exit", clear);
    clear();
  }
}
