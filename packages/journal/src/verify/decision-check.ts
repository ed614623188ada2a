import { type LedgerEvent, streams, validate } from "@sumula/domain";
import { dequal } from "dequal";
import { decideCommand, type SeedAccess } from "../commands/decide-command.ts";
import { nextCommit } from "../commands/next-commit.ts";
import { type Commit, type Die, eventIn, type Housekeeping, type Sender } from "../event-store/commit.ts";
import { pause } from "../pause.ts";
import { LogReader, type LogSource } from "../replay/log-reader.ts";
import { type Position, startPosition } from "../replay/position.ts";
import type { PastLog } from "../rulings/history.ts";
import type { Decided } from "../rulings/redecide.ts";
import type { ChainedCommit } from "./chain-check.ts";
import { fail } from "./verification.ts";

const commitsKept = 64;
const checkpointEvery = 1024;

/** Where two values first differ, as "events.2.total". */
function difference(a: unknown, b: unknown): string[] {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return [];
  const [left, right] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  const key = [...left.keys(), ...right.keys()].find((one) => !dequal(left.get(one), right.get(one)));
  return key === undefined ? [] : [key, ...difference(left.get(key), right.get(key))];
}

const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Keys may come in another order under another release. */
const saysTheSame = (a: string, b: string) => a === b || dequal(JSON.parse(a), JSON.parse(b));

/** The events and dice that a housekeeping commit must have. Only seeds and faces are taken from the commit itself. */
function housekeepingOf(command: Housekeeping, commit: Commit): { events: LedgerEvent[]; dice: Die[] } {
  const seeded = streams.flatMap((stream) =>
    commit.events.flatMap((event) => (event.type === "SeedCommitted" && event.stream === stream ? event : [])),
  );
  switch (command.type) {
    case "OpenAdventure":
      return { events: [{ type: "AdventureOpened", adventure: command.adventure }, ...seeded], dice: [] };
    case "AbandonSeeds": {
      if (seeded.length === 0) fail({ code: "housekeeping", commit: commit.n });
      const abandoned = seeded.map(({ stream }): LedgerEvent => ({ type: "SeedAbandoned", stream }));
      return { events: [...abandoned, ...seeded], dice: [] };
    }
    case "SpendDice": {
      const dice = commit.dice.map(
        ({ faces = [], counter, nonce, secret }): Die => ({ faces, source: "program", counter, nonce, secret }),
      );
      if (dice.length === 0) fail({ code: "housekeeping", commit: commit.n });
      return { events: [{ type: "DiceSpent" }], dice };
    }
  }
}

const isHousekeeping = (command: Commit["command"]): command is Housekeeping =>
  ["OpenAdventure", "AbandonSeeds", "SpendDice"].includes(command?.type ?? "");

/** Gives back the dice and the seeds that one command's commits hold, in place of drawing any. */
function storedSeeds(commits: Commit[], first: Commit): SeedAccess {
  const programs = commits.flatMap(({ dice }) => dice).filter(({ source }) => source === "program");
  const stored = new Map(programs.map(({ secret, counter, faces }) => [`${secret === true}${counter}`, faces]));
  return {
    // Where the log lacks a fitting die, any face will do: the commits then differ.
    draw(stream, counter, count) {
      const faces = stored.get(`${stream === "secret"}${counter}`);
      return Array.from({ length: count }, (_, index) => [1, 2, 3, 4, 5, 6][(faces?.[index] ?? 1) - 1] ?? 1);
    },
    rotate: () => ({
      seed: eventIn(first, "SeedRevealed")?.seed ?? "",
      next: eventIn(first, "SeedCommitted")?.hash ?? "",
    }),
  };
}

/** Decides a log again from its commands and dice alone, and checks that every stored commit is the outcome. */
export class DecisionCheck {
  #position = startPosition();
  readonly #log: LogReader;
  readonly #recent: Commit[] = [];

  /** It trusts no snapshot, and reads back only commits that it has already checked. */
  constructor(source: Pick<LogSource, "where" | "read">) {
    this.#log = new LogReader({
      where: source.where,
      read: (from, to) => source.read(from, to),
      snapshot: async () => undefined,
    });
  }

  readonly #past: PastLog = {
    positionAt: (n) => this.#log.positionAt(n),
    commitsOfAction: (action, head) => this.#log.commitsOfAction(action, head),
    actionOfRoll: (roll, head) => this.#log.actionOfRoll(roll, head),
    read: async (from, to) => {
      const oldest = this.#recent[0]?.n ?? 1;
      return from >= oldest ? this.#recent.slice(from - oldest, to - oldest + 1) : this.#log.read(from, to);
    },
  };

  async #decide(commits: Commit[], first: Commit): Promise<Decided[]> {
    const { n: commit, command, rules, by } = first;
    const position = this.#position;
    const { game } = position;
    if (isHousekeeping(command)) return [{ decision: { rules, command, ...housekeepingOf(command, first) }, game }];
    const checked = validate(command);
    if (!checked.ok) fail({ code: "refused", commit, refusal: checked.refusal });
    // The log does not say which characters a player's link was for, so any player's will do.
    const sender: Sender =
      by.role === "gm" ? { role: "gm" } : { role: "player", characters: Object.keys(game.characters), tableDice: true };
    const seeds = storedSeeds(commits, first);
    const outcome = await decideCommand(checked.command, sender, { position, log: this.#past, rules, seeds });
    return outcome.ok ? outcome.decided : fail({ code: "refused", commit, refusal: outcome.refusal });
  }

  /** Checks one command's commits, and gives the position after each. */
  async *add(chained: ChainedCommit[]): AsyncGenerator<Position> {
    const commits = chained.map(({ commit }) => commit);
    const [first] = commits;
    if (!first) return;
    const decided = await this.#decide(commits, first);
    for (const [index, one] of chained.entries()) {
      await this.#compare(
        one,
        decided[index] ?? fail({ code: "decision", commit: one.commit.n, detail: "again" }),
        first,
      );
      yield this.#position;
      if (index > 0) await pause();
    }
    if (decided.length > chained.length) fail({ code: "missing", commit: this.#position.n + 1 });
  }

  async #compare({ stored, commit, salt }: ChainedCommit, decided: Decided, first: Commit): Promise<void> {
    const { n, hash } = stored;
    const expected = await nextCommit(this.#position, decided, first, this.#log, salt);
    if (!saysTheSame(expected.stored.public, stored.public) || !saysTheSame(expected.stored.private, stored.private)) {
      const detail = difference(plain(expected.commit), plain(commit)).join(".");
      fail(detail ? { code: "decision", commit: n, detail } : { code: "shown", commit: n });
    }
    this.#position = { ...expected.position, hash };
    this.#log.positions.keepRecent(this.#position);
    if (n % checkpointEvery === 0) this.#log.positions.keepCheckpoint(this.#position);
    if (this.#recent.push(commit) > commitsKept) this.#recent.shift();
  }
}
