import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "../tools.mjs";

/** Hands `work` an empty folder that is deleted afterwards. */
export async function aside(work) {
  const folder = mkdtempSync(join(root, "node_modules", ".build-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs a tool, and shows what it printed only if it fails. */
export async function quietly(args, cwd = root) {
  try {
    await promisify(execFile)(process.execPath, args, { cwd });
  } catch (failure) {
    process.stderr.write(`${failure.stdout}${failure.stderr}`);
    throw failure;
  }
}
