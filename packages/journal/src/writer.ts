import {
  type Command,
  type Commit,
  type Missing,
  type Refusal,
  type Sender,
  type TableDie,
  type Viewer,
  validate,
} from "@sumula/domain";
import type { Mistake, SheetWarning } from "@sumula/notation";
import { v7 } from "uuid";
import { checkSending, insist } from "./arguments.ts";
import { newSeed } from "./dice.ts";
import { Draft, type Seeds, type Stamp } from "./draft.ts";
import type { Trouble } from "./failure.ts";
import { Log, type Position, type Positions } from "./log.ts";
import { checkScript, type Fault, isReported, type Load, linesOf, type Progress, readLine, report } from "./script.ts";
import type { Store } from "./stores/store.ts";

export type Problem = Refusal | Mistake | Extract<Trouble, { code: "conflict" }>;

export type Result =
  | {
      ok: true;
      /** What was stored, as the sender may see it; in a preview, what would be. */
      commits: Commit[];
      warnings: (SheetWarning & { line?: number })[];
      /** The id had been used before: these are the commits of that first time. */
      repeated?: true;
      /** A preview stopped here, for want of this die. */
      missing?: Missing & { line?: number };
    }
  | {
      ok: false;
      problem: Problem;
      /** Of a script, from 1. */
      line?: number;
      /** The program had drawn dice, which are now on record as spent. */
      spent?: true;
    };

export interface SendOptions {
  /** Makes a retry safe: an id that was used before gets its first answer, and no die is drawn. */
  id?: string;
  /** The number of the last commit that the sender has seen. If the log has moved on, the answer is "conflict". */
  expected?: number;
  /** The GM, by default. */
  sender?: Sender;
}

export interface PlayOptions extends SendOptions {
  /** Reads a file that a `ficha` or `pdm` line names. Without it, no line can read a file. */
  load?: Load;
  /** Stops where a defender could react and the line has not said, leaving that choice due. */
  ask?: boolean;
  /** Table dice to add to a single line. */
  dice?: TableDie[];
  nonce?: string;
  /** Told, now and then, roughly how far a long script has come. */
  progress?: Progress;
}

/** What is not repeatable: for tests and examples that must come out the same every time. */
export interface Surroundings {
  now?(): Date;
  newSeed?(): string;
  newId?(): string;
}

/** Puts commands to a draft, and says what stopped them, if anything did. */
export type Work = (draft: Draft, notes: Notes) => Promise<Fault | undefined>;

type Notes = Pick<Extract<Result, { ok: true }>, "warnings" | "missing">;

export const viewerOf = (sender?: Sender): Viewer => (sender?.role === "player" ? "players" : "gm");

async function put(draft: Draft, notes: Notes, input: unknown, line?: number): Promise<Fault | undefined> {
  const checked = validate(input);
  const verdict = checked.ok ? await draft.decide(checked.command) : checked;
  if (!verdict.ok) return { problem: verdict.refusal, ...(line && { line }) };
  if (verdict.missing) notes.missing = { ...verdict.missing, ...(line && { line }) };
  return undefined;
}

export const sending =
  (command: unknown): Work =>
  (draft, notes) =>
    put(draft, notes, command);

function completed(command: Command, { ask, dice, nonce }: PlayOptions): unknown {
  const given = ("dice" in command && command.dice) || [];
  const rolls = "pace" in command || /^(Correct|Reroll|Void|Rewrite|Restore|Undo|Resume|Drop)/.test(command.type);
  return {
    ...command,
    ...(ask && "pace" in command && command.pace === "whole" && { pace: "ask" }),
    ...(dice?.length && { dice: [...given, ...dice] }),
    ...(nonce && rolls && { nonce }),
  };
}

/** Playing a line takes about this many times as long as checking it. */
const playCost = 4;

export const playing =
  (script: string, options: PlayOptions, { newId }: Surroundings): Work =>
  async (draft, notes) => {
    const as = viewerOf(options.sender);
    insist(typeof script === "string", "A script", "a string", script);
    const lines = linesOf(script);
    // A second line could be written to fail whenever the first one's die falls badly, and so throw that die away.
    if (as === "players" && linesOf(script.trim()).length > 1) return { problem: { code: "one-line" } };
    const names = Object.values(draft.position[as === "gm" ? "table" : "seen"].characters).map(({ name }) => name);
    const { progress } = options;
    const total = (1 + playCost) * lines.length;
    const checking = progress && ((done: number) => progress(done, total));
    const slip = lines.length > 1 ? await checkScript(script, names, options.load, checking) : undefined;
    if (slip) return slip;
    for (const [index, text] of lines.entries()) {
      const line = index + 1;
      if (progress && isReported(index)) await report(progress, lines.length + playCost * index, total);
      const read = await readLine(draft, text, as, options.load, newId);
      if (!read.ok) return { problem: read.problem, line };
      notes.warnings.push(...read.warnings.map((warning) => ({ ...warning, line })));
      for (const command of read.commands) {
        const fault = await put(draft, notes, completed(command, options), line);
        if (fault || notes.missing) return fault;
      }
    }
    return undefined;
  };

/** The one way into a log: holds it, decides, and stores all or nothing before anybody sees a die. */
export class Writer {
  readonly #store: Store;
  readonly #positions: Positions;
  readonly #surroundings: Surroundings;
  readonly #seeds: Seeds;

  constructor(store: Store, positions: Positions, surroundings: Surroundings) {
    this.#store = store;
    this.#positions = positions;
    this.#surroundings = surroundings;
    this.#seeds = { known: {}, fresh: surroundings.newSeed ?? newSeed };
  }

  #stamp(options: SendOptions): Stamp {
    checkSending(options);
    const { id, sender = { role: "gm" } } = options;
    // A player's ids are kept apart, so that none can fetch the answer to somebody else's command.
    const request = id && (sender.role === "gm" ? id : `${sender.characters.join()}/${id}`);
    return { time: (this.#surroundings.now?.() ?? new Date()).toISOString(), sender, request };
  }

  /** Decides without storing anything or drawing any die. */
  async preview(work: Work, options: SendOptions): Promise<{ result: Result; draft: Draft }> {
    const log = new Log(this.#store, this.#positions);
    const draft = new Draft(log, await log.positionAt(await this.#store.head()), this.#stamp(options));
    const notes: Notes = { warnings: [] };
    const fault = await work(draft, notes);
    return {
      result: fault ? { ok: false, ...fault } : { ok: true, commits: commitsOf(draft, options), ...notes },
      draft,
    };
  }

  write(work: Work, options: SendOptions): Promise<Result> {
    return this.#store.hold(async (store) => {
      const log = new Log(store, this.#positions);
      const stamp = this.#stamp(options);
      const earlier = stamp.request ? await store.request(stamp.request) : [];
      if (earlier.length > 0)
        return repeat(
          earlier.map((stored) => log.open(stored, "gm")),
          () => earlier.map((stored) => log.open(stored, viewerOf(options.sender))),
        );
      const base = await log.positionAt(await store.head());
      const { expected = base.n } = options;
      if (expected !== base.n) return { ok: false, problem: { code: "conflict", expected, actual: base.n } };
      if (!Object.values(base.ledger.seeds).every((hash) => this.#seeds.known[hash]))
        this.#seeds.known = await store.seeds();

      const draft = new Draft(log, base, stamp, this.#seeds);
      await draft.provideSeeds(this.#surroundings.newId ?? v7);
      const notes: Notes = { warnings: [] };
      const fault = await work(draft, notes);
      if (!fault) {
        await this.#keep(store, draft);
        return { ok: true, commits: commitsOf(draft, options), ...notes };
      }
      if (draft.drawn.length === 0) return { ok: false, ...fault };
      // A refusal can betray a die, so those that were drawn are never drawn again.
      const spent = new Draft(log, base, stamp, this.#seeds);
      await spent.note(
        { type: "SpendDice", cause: { ...fault.problem, ...(fault.line && { line: fault.line }) } },
        [{ type: "DiceSpent" }],
        draft.drawn,
      );
      await this.#keep(store, spent);
      return { ok: false, ...fault, spent: true };
    });
  }

  async #keep(
    store: Store,
    { base, batch, position }: { base: Position; batch: Draft["batch"]; position: Position },
  ): Promise<void> {
    if (batch.commits.length === 0) return;
    await store.append(base.n, batch);
    Object.assign(this.#seeds.known, batch.seeds);
    this.#positions.keep(position);
  }
}

const commitsOf = (draft: Draft, { sender }: SendOptions) => (viewerOf(sender) === "gm" ? draft.commits : draft.seen);

function repeat([first]: Commit[], visible: () => Commit[]): Result {
  if (first?.command?.type !== "SpendDice") return { ok: true, commits: visible(), warnings: [], repeated: true };
  // The cause was stored from a Fault, just above.
  const { line, ...problem } = first.command.cause as Problem & { line?: number };
  return { ok: false, problem, ...(line && { line }), spent: true };
}
