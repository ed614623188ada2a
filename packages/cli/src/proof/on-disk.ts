import { createReadStream, createWriteStream, existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";

/** An export is read more than once, so one that comes through a pipe is first put in a file. */
export async function onDisk<T>(path: string, work: (file: string) => Promise<T>): Promise<T> {
  const isPipe = !path.includes("://") && existsSync(path) && statSync(path).isFIFO();
  if (path !== "-" && !isPipe) return work(path);
  const folder = mkdtempSync(join(tmpdir(), "sumula-"));
  const clear = () => rmSync(folder, { recursive: true, force: true });
  process.once("exit", clear);
  const file = join(folder, "stdin");
  await pipeline(isPipe ? createReadStream(path) : process.stdin, createWriteStream(file));
  return work(file);
}
