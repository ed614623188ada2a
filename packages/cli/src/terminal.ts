import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { Lang } from "@sumula/domain";
import type { Line, Tone } from "@sumula/wording";
import { createColors } from "picocolors";

// Control codes could drive the terminal, and direction marks could make a line read as another.
const unsafe = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Everything that a user wrote must pass through this, or through `jsonOf`, before it is printed. */
export const escapeControls = (text: string): string =>
  text.replace(unsafe, (code) => (code === "\t" || code === "\n" ? " " : escaped(code)));

export const jsonOf = (value: unknown): string => JSON.stringify(value).replace(unsafe, escaped);

const wantsColour = ({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv) =>
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb");

export const colours = createColors(wantsColour(process.env));

const styles: Record<Tone, (text: string) => string> = {
  name: colours.bold,
  die: (face) => colours.yellow(`[${face}]`),
  number: colours.cyan,
  total: colours.bold,
  good: colours.green,
  bad: colours.red,
  critical: colours.magenta,
  dim: colours.dim,
  text: (text) => text,
};

export const colourLine = (segments: Line): string =>
  segments.map(({ text, tone = "text" }) => styles[tone](escapeControls(text))).join("");

/** The parts of `process` that a command uses. Tests give their own. */
export interface Io {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  env: NodeJS.ProcessEnv;
}

/** A command writes its results to standard output and its messages to standard error. */
export class Terminal {
  readonly lang: Lang;
  readonly json: boolean;
  readonly io: Io;
  #pending = "";

  constructor(lang: Lang, json: boolean, io: Io = process) {
    this.lang = lang;
    this.json = json;
    this.io = io;
  }

  say = <T>(pt: T, en: T): T => ({ pt, en })[this.lang];

  /** Buffers the text, and waits for a slow reader so that a long output takes no more memory. */
  async write(text: string): Promise<void> {
    this.#pending += text;
    if (this.#pending.length > 1 << 16) await this.flush();
  }

  print(lines: readonly string[]): Promise<void> {
    return this.write(lines.map((text) => `${text}\n`).join(""));
  }

  printJson(value: unknown): Promise<void> {
    return this.write(`${jsonOf(value)}\n`);
  }

  async flush(): Promise<void> {
    const text = this.#pending;
    this.#pending = "";
    if (text && !this.io.stdout.write(text)) await once(this.io.stdout, "drain");
  }

  warn(message: string): void {
    this.io.stderr.write(`${escapeControls(message)}\n`);
  }
}
