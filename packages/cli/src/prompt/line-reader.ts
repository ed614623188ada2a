import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface, type Interface } from "node:readline";

const historySize = 500;

const historyFile = () => join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "sumula", "history");

// The history holds the GM's sheets, so only its owner may read it. If it cannot be saved, play goes on without it.
function loadHistory(): string[] {
  try {
    mkdirSync(dirname(historyFile()), { recursive: true });
    appendFileSync(historyFile(), "", { mode: 0o600 });
    const lines = readFileSync(historyFile(), "utf8").split("\n").filter(Boolean);
    if (lines.length > 2 * historySize) writeFileSync(historyFile(), `${lines.slice(-historySize).join("\n")}\n`);
    return lines.slice(-historySize).reverse();
  } catch {
    return [];
  }
}

function saveLine(line: string): void {
  try {
    appendFileSync(historyFile(), `${line}\n`);
  } catch {}
}

type Completer = (line: string) => { typed: string; choices: string[] };

/** Reads lines from a terminal, with completion and a history. Lines that are pasted together are queued. */
export class LineReader {
  closed = false;
  readonly #reader: Interface;
  readonly #queued: string[] = [];
  #waiting: ((line: string | undefined) => void) | undefined;
  #isAnswer = false;

  constructor(complete: Completer) {
    this.#reader = createInterface({
      input: process.stdin,
      output: process.stdout,
      history: loadHistory(),
      historySize,
      removeHistoryDuplicates: true,
      completer: (line: string) => {
        const { typed, choices } = this.#isAnswer ? { typed: line, choices: [] } : complete(line);
        return [choices.length === 1 ? [`${choices[0]} `] : choices, typed];
      },
    });
    this.#reader.on("history", (history) => {
      if (this.#isAnswer) history.shift();
      else if (history[0]) saveLine(history[0]);
    });
    this.#reader.on("line", (line) => (this.#waiting ? this.#deliver(line) : this.#queued.push(line)));
    this.#reader.on("SIGINT", () => this.#interrupt());
    this.#reader.on("close", () => {
      this.closed = true;
      process.stdout.write("\n");
      this.#deliver(undefined);
    });
  }

  /** It is true while pasted lines are still queued. */
  get hasMore(): boolean {
    return this.#queued.length > 0;
  }

  #deliver(line: string | undefined): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    waiting?.(line);
  }

  /** Ctrl-C clears the line, cancels a question, or closes an empty prompt. */
  #interrupt(): void {
    const wasEmpty = this.#reader.line === "";
    this.#reader.write(null, { ctrl: true, name: "e" });
    this.#reader.write(null, { ctrl: true, name: "u" });
    if (this.#isAnswer) {
      process.stdout.write("\n");
      this.#deliver(undefined);
    } else if (wasEmpty) this.close();
  }

  #next(prompt: string, isAnswer: boolean): Promise<string | undefined> {
    if (this.hasMore || this.closed) return Promise.resolve(this.#queued.shift());
    this.#isAnswer = isAnswer;
    this.#reader.setPrompt(prompt);
    this.#reader.prompt(true);
    return new Promise((resolve) => {
      this.#waiting = resolve;
    });
  }

  /** Resolves to undefined once the prompt is closed. */
  line(prompt: string): Promise<string | undefined> {
    return this.#next(prompt, false);
  }

  /** An answer stays out of the history. It is undefined if the question was cancelled. */
  answer(question: string): Promise<string | undefined> {
    return this.#next(question, true);
  }

  /** Discards the queued lines and returns how many there were. */
  discard(): number {
    return this.#queued.splice(0).length;
  }

  close(): void {
    if (!this.closed) this.#reader.close();
  }
}
