import { createReadStream, createWriteStream, existsSync, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { temporaryPath } from "../temporary-path.ts";
import type { Terminal } from "../terminal.ts";

/** An export is read more than once, so one that comes through a pipe is first put in a file. */
export async function withInputOnDisk<T>(
  { io }: Terminal,
  path: string,
  work: (file: string) => Promise<T>,
): Promise<T> {
  const isPipe = !path.includes("://") && existsSync(path) && statSync(path).isFIFO();
  if (path !== "-" && !isPipe) return work(path);
  const file = temporaryPath("stdin");
  await pipeline(isPipe ? createReadStream(path) : io.stdin, createWriteStream(file));
  return work(file);
}
