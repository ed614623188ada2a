import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../tools.mjs";

export const dist = join(root, "dist");

/** A program that is running may still load a chunk of the build before this one. */
const graceMs = 30 * 60 * 1000;

/** Writes a file so that a reader sees the old one or the new one, never a part. */
export function put(path, contents, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true });
  const aside = `${path}.${process.pid}.tmp`;
  writeFileSync(aside, contents, { mode });
  renameSync(aside, path);
}

/** Every file under a folder, as paths from that folder. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile());

export const readText = (path) => readFileSync(path, "utf8");

/** Deletes the files that no build has written lately. */
export function prune(folder, files) {
  for (const path of files.map((file) => join(folder, file))) {
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (written && Date.now() - written > graceMs) rmSync(path, { force: true });
  }
}
