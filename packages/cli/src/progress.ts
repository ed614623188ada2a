import type { Terminal } from "./terminal.ts";

type Progress = (done: number, total: number) => void;

const quietMilliseconds = 500;

async function barFor(terminal: Terminal) {
  const { SingleBar } = await import("cli-progress");
  return new SingleBar({
    format: `{bar} {percentage}% · ${terminal.say("faltam {eta_formatted}", "{eta_formatted} left")}`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    linewrap: true,
  });
}

/**
 * Shows a bar on standard error if it is a terminal and the work takes long. A signal ends the program through
 * `process.exit`, so that the exit handlers remove temporary files.
 */
export async function withProgress<T>(terminal: Terminal, work: (progress: Progress) => Promise<T>): Promise<T> {
  const bar = terminal.io.stderr.isTTY ? await barFor(terminal) : undefined;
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
