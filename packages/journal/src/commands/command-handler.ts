import { type Command, type Refusal, type TableDie, type Viewer, validate } from "@sumula/domain";
import type { NotationRefusal, SheetWarning } from "@sumula/notation";
import { v7 } from "uuid";
import { checkSending, insist } from "../arguments.ts";
import type { Commit, Sender } from "../event-store/commit.ts";
import type { EventStore } from "../event-store/event-store.ts";
import type { Trouble } from "../event-store/failure.ts";
import { LogReader, type Positions } from "../replay/log-reader.ts";
import type { Position } from "../replay/position.ts";
import type { Missing } from "./dice-source.ts";
import { type CommitMetadata, PendingCommits, type Seeds } from "./pending-commits.ts";
import { checkScript, type Fault, isReported, type Load, linesOf, type Progress, readLine, report } from "./script.ts";
import { newSeed } from "./seeded-dice.ts";

export type Problem = Refusal | NotationRefusal | Extract<Trouble, { code: "conflict" }>;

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
export interface Environment {
  now?(): Date;
  newSeed?(): string;
  newId?(): string;
}

/** Puts commands to a draft, and says what stopped them, if anything did. */
export type Work = (pending: PendingCommits, notes: Notes) => Promise<Fault | undefined>;

type Notes = Pick<Extract<Result, { ok: true }>, "warnings" | "missing">;

export const viewerOf = (sender?: Sender): Viewer => (sender?.role === "player" ? "players" : "gm");

async function put(pending: PendingCommits, notes: Notes, input: unknown, line?: number): Promise<Fault | undefined> {
  const checked = validate(input);
  const verdict = checked.ok ? await pending.decide(checked.command) : checked;
  if (!verdict.ok) return { problem: verdict.refusal, ...(line && { line }) };
  if (verdict.missing) notes.missing = { ...verdict.missing, ...(line && { line }) };
  return undefined;
}

export const sending =
  (command: unknown): Work =>
  (pending, notes) =>
    put(pending, notes, command);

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
  (script: string, options: PlayOptions, { newId }: Environment): Work =>
  async (pending, notes) => {
    const as = viewerOf(options.sender);
    insist(typeof script === "string", "A script", "a string", script);
    const lines = linesOf(script);
    // A second line could be written to fail whenever the first one's die falls badly, and so throw that die away.
    if (as === "players" && linesOf(script.trim()).length > 1) return { problem: { code: "one-line" } };
    const names = Object.values(pending.position[as === "gm" ? "game" : "seen"].characters).map(({ name }) => name);
    const { progress } = options;
    const total = (1 + playCost) * lines.length;
    const checking = progress && ((done: number) => progress(done, total));
    const slip = lines.length > 1 ? await checkScript(script, names, options.load, checking) : undefined;
    if (slip) return slip;
    for (const [index, text] of lines.entries()) {
      const line = index + 1;
      if (progress && isReported(index)) await report(progress, lines.length + playCost * index, total);
      const read = await readLine(pending, text, as, options.load, newId);
      if (!read.ok) return { problem: read.problem, line };
      notes.warnings.push(...read.warnings.map((warning) => ({ ...warning, line })));
      for (const command of read.commands) {
        const fault = await put(pending, notes, completed(command, options), line);
        if (fault || notes.missing) return fault;
      }
    }
    return undefined;
  };

/** The one way into a log: holds it, decides, and stores all or nothing before anybody sees a die. */
export class CommandHandler {
  readonly #store: EventStore;
  readonly #positions: Positions;
  readonly #environment: Environment;
  readonly #seeds: Seeds;

  constructor(store: EventStore, positions: Positions, environment: Environment) {
    this.#store = store;
    this.#positions = positions;
    this.#environment = environment;
    this.#seeds = { known: {}, fresh: environment.newSeed ?? newSeed };
  }

  #metadata(options: SendOptions): CommitMetadata {
    checkSending(options);
    const { id, sender = { role: "gm" } } = options;
    // A player's ids are kept apart, so that none can fetch the answer to somebody else's command.
    const request = id && (sender.role === "gm" ? id : `${sender.characters.join()}/${id}`);
    return { time: (this.#environment.now?.() ?? new Date()).toISOString(), sender, request };
  }

  /** Decides without storing anything or drawing any die. */
  async preview(work: Work, options: SendOptions): Promise<{ result: Result; pending: PendingCommits }> {
    const log = new LogReader(this.#store, this.#positions);
    const pending = new PendingCommits(log, await log.positionAt(await this.#store.head()), this.#metadata(options));
    const notes: Notes = { warnings: [] };
    const fault = await work(pending, notes);
    return {
      result: fault ? { ok: false, ...fault } : { ok: true, commits: commitsOf(pending, options), ...notes },
      pending,
    };
  }

  write(work: Work, options: SendOptions): Promise<Result> {
    return this.#store.hold(async (store) => {
      const log = new LogReader(store, this.#positions);
      const metadata = this.#metadata(options);
      const earlier = metadata.request ? await store.request(metadata.request) : [];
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

      const pending = new PendingCommits(log, base, metadata, this.#seeds);
      await pending.provideSeeds(this.#environment.newId ?? v7);
      const notes: Notes = { warnings: [] };
      const fault = await work(pending, notes);
      if (!fault) {
        await this.#keep(store, pending);
        return { ok: true, commits: commitsOf(pending, options), ...notes };
      }
      if (pending.drawn.length === 0) return { ok: false, ...fault };
      // A refusal can betray a die, so those that were drawn are never drawn again.
      const spent = new PendingCommits(log, base, metadata, this.#seeds);
      await spent.note(
        { type: "SpendDice", cause: { ...fault.problem, ...(fault.line && { line: fault.line }) } },
        [{ type: "DiceSpent" }],
        pending.drawn,
      );
      await this.#keep(store, spent);
      return { ok: false, ...fault, spent: true };
    });
  }

  async #keep(
    store: EventStore,
    { base, batch, position }: { base: Position; batch: PendingCommits["batch"]; position: Position },
  ): Promise<void> {
    if (batch.commits.length === 0) return;
    await store.append(base.n, batch);
    Object.assign(this.#seeds.known, batch.seeds);
    this.#positions.keep(position);
  }
}

const commitsOf = (pending: PendingCommits, { sender }: SendOptions) =>
  viewerOf(sender) === "gm" ? pending.commits : pending.seen;

function repeat([first]: Commit[], visible: () => Commit[]): Result {
  if (first?.command?.type !== "SpendDice") return { ok: true, commits: visible(), warnings: [], repeated: true };
  // The cause was stored from a Fault, just above.
  const { line, ...problem } = first.command.cause as Problem & { line?: number };
  return { ok: false, problem, ...(line && { line }), spent: true };
}
