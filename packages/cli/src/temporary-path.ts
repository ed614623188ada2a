import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Returns a path in a new folder, which is removed when the program exits. */
export function temporaryPath(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), "sumula-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
