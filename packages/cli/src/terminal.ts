import { once } from "node:events";
import type { Bilingual, Lang } from "@sumula/domain";
import type { Line, Tone } from "@sumula/wording";
import { createColors } from "picocolors";

/** Ends a command with a message for a person, and no stack trace. Status 1 is input refused; 2 is a wrong call. */
export class Stop extends Error {
  readonly status: 1 | 2;
  /** What `--json` says of it, beside the message. */
  readonly facts: object;
  constructor(message: string, { status = 1, facts = {} }: { status?: 1 | 2; facts?: object } = {}) {
    super(message);
    this.status = status;
    this.facts = facts;
  }
}

// Control codes could drive the terminal, and direction marks could make a line read as another.
const unsafe = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Users' text as it may reach a terminal. */
export const harmless = (text: string): string =>
  text.replace(unsafe, (code) => (code === "\t" || code === "\n" ? " " : escaped(code)));

export const jsonOf = (value: unknown): string => JSON.stringify(value).replace(unsafe, escaped);

const wantsColour = ({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv) =>
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb");

export const colours = createColors(wantsColour(process.env));

const paints: Record<Tone, (text: string) => string> = {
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

export const paint = (segments: Line): string =>
  segments.map(({ text, tone = "text" }) => paints[tone](harmless(text))).join("");

/** Where a command speaks: results to standard output, messages to standard error. */
export class Terminal {
  readonly lang: Lang;
  readonly json: boolean;
  #pending = "";

  constructor(lang: Lang, json: boolean) {
    this.lang = lang;
    this.json = json;
  }

  say<T>(both: Bilingual<T>): T {
    return both[this.lang];
  }

  /** Buffers text that is already painted. It waits for a slow reader, so a long output takes no more memory. */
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
    if (text && !process.stdout.write(text)) await once(process.stdout, "drain");
  }

  warn(message: string): void {
    process.stderr.write(`${harmless(message)}\n`);
  }
}
