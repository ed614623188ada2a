import { createReadStream, createWriteStream, existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Terminal } from "../terminal.ts";

export type Progress = (done: number, total: number) => void;

const quietMilliseconds = 500;

async function barFor(terminal: Terminal) {
  const { SingleBar } = await import("cli-progress");
  return new SingleBar({
    format: `{bar} {percentage}% · ${terminal.say({ pt: "faltam {eta_formatted}", en: "{eta_formatted} left" })}`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    linewrap: true,
  });
}

/** Shows a bar on standard error, if that is a terminal and the work lasts. Ctrl+C exits in order, so scratch files go. */
export async function longRun<T>(terminal: Terminal, work: (progress: Progress) => Promise<T>): Promise<T> {
  const bar = process.stderr.isTTY ? await barFor(terminal) : undefined;
  const showFrom = Date.now() + quietMilliseconds;
  const interrupt = (signal: NodeJS.Signals) => {
    bar?.stop();
    process.exit(signal === "SIGINT" ? 130 : 143);
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    return await work((done, total) => {
      if (bar?.isActive) bar.update(done);
      else if (Date.now() > showFrom) bar?.start(total, done);
    });
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    bar?.stop();
  }
}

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
