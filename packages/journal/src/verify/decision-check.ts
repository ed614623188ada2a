import { currentRules, type LedgerEvent, streams, validate } from "@sumula/domain";
import { dequal } from "dequal";
import { type CommandPorts, decideCommand } from "../commands/decide-command.ts";
import { encodeCommit, publicPart } from "../event-store/codecs/commit-codec.ts";
import { type Commit, type Die, eventIn, type Housekeeping, type Sender } from "../event-store/commit.ts";
import type { StoredCommit } from "../event-store/event-store.ts";
import { ledgerAfter } from "../replay/ledger.ts";
import { LogReader, Positions, type Source } from "../replay/log-reader.ts";
import { type Position, start } from "../replay/position.ts";
import { gameAfter, rewindOf } from "../replay/timeline.ts";
import type { Decided } from "../rulings/redecide.ts";
import { visiblePartOf } from "../visibility/commits.ts";
import { fail } from "./verification.ts";

/** A commit whose place in the chain has been checked. */
export interface Link {
  stored: StoredCommit;
  commit: Commit;
  salt: string;
}

const commitsKept = 64;
const landmarkEvery = 1024;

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

/** The events and dice that a commit of the journal's own must have, taking from it only what is free. */
function housekept(command: Housekeeping, commit: Commit): { events: LedgerEvent[]; dice: Die[] } {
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

/** Plays a log again from its commands and dice alone, and holds every stored commit to the outcome. */
export class Replay {
  position: Position = start();
  readonly #log: LogReader;
  readonly #recent: Commit[] = [];

  /** It trusts no snapshot, and reads back only commits that it has already passed. */
  constructor(source: Pick<Source, "where" | "read">) {
    const { where } = source;
    const read: Source["read"] = (from, to) => source.read(from, to);
    const passed: Source = { where, read, head: async () => this.position.n, snapshot: async () => undefined };
    this.#log = new LogReader(passed, new Positions());
  }

  #ports(commits: Commit[], first: Commit): CommandPorts {
    const programs = commits.flatMap(({ dice }) => dice).filter(({ source }) => source === "program");
    const stored = new Map(programs.map(({ secret, counter, faces }) => [`${secret === true}${counter}`, faces]));
    const oldest = this.#recent[0]?.n ?? 1;
    return {
      rules: first.rules,
      past: {
        head: this.position.n,
        read: async (from, to) =>
          from >= oldest ? this.#recent.slice(from - oldest, to - oldest + 1) : this.#log.read(from, to),
        gameAt: async (n) => (await this.#log.positionAt(n)).game,
      },
      seeds: {
        // Where the log lacks a fitting die, any face will do: the commits then differ.
        draw(stream, counter, count) {
          const faces = stored.get(`${stream === "secret"}${counter}`);
          return Array.from({ length: count }, (_, index) => [1, 2, 3, 4, 5, 6][(faces?.[index] ?? 1) - 1] ?? 1);
        },
        rotate: () => ({
          seed: eventIn(first, "SeedRevealed")?.seed ?? "",
          next: eventIn(first, "SeedCommitted")?.hash ?? "",
        }),
      },
    };
  }

  async #decide(commits: Commit[], first: Commit): Promise<Decided[]> {
    const { n: commit, command, rules, by } = first;
    const { game } = this.position;
    if (rules > currentRules.version) fail({ code: "newer-rules", commit, version: rules });
    if (isHousekeeping(command)) return [{ decision: { rules, command, ...housekept(command, first) }, game }];
    const checked = validate(command);
    if (!checked.ok) fail({ code: "refused", commit, refusal: checked.refusal });
    // The log does not say which characters a player's link was for, so any player's will do.
    const sender: Sender =
      by.role === "gm" ? { role: "gm" } : { role: "player", characters: Object.keys(game.characters), tableDice: true };
    const verdict = await decideCommand(this.position, checked.command, sender, this.#ports(commits, first));
    return verdict.ok ? verdict.decided : fail({ code: "refused", commit, refusal: verdict.refusal });
  }

  /** Checks one command's commits, and gives the position after each. */
  async *add(links: Link[]): AsyncGenerator<Position> {
    const commits = links.map(({ commit }) => commit);
    const [first] = commits;
    if (!first) return;
    const decided = await this.#decide(commits, first);
    for (const [index, link] of links.entries()) {
      const outcome = decided[index] ?? fail({ code: "decision", commit: link.commit.n, detail: "again" });
      await this.#advance(link, outcome, first);
      yield this.position;
    }
    if (decided.length > links.length) fail({ code: "missing", commit: this.position.n + 1 });
  }

  async #advance({ stored, commit: told, salt }: Link, { decision, game }: Decided, first: Commit): Promise<void> {
    const before = this.position;
    const { time, by, request } = first;
    const { n, hash } = stored;
    const commit: Commit = { n, time, by, ...(request && { request }), ...decision };
    const split = visiblePartOf(commit, before.game, game);
    const sealed = encodeCommit(commit, split, before.hash, salt);
    if (!saysTheSame(sealed.public, stored.public) || !saysTheSame(sealed.private, stored.private)) {
      const detail = difference(plain(commit), plain(told)).join(".");
      fail(detail ? { code: "decision", commit: n, detail } : { code: "shown", commit: n });
    }
    const rewound = rewindOf(commit);
    const seen =
      rewound === undefined ? gameAfter(before.seen, publicPart(split)) : (await this.#log.positionAt(rewound)).seen;
    this.position = { n, hash, ledger: ledgerAfter(before.ledger, commit), game, seen };
    this.#log.positions.keep(this.position);
    if (n % landmarkEvery === 0) this.#log.positions.mark(this.position);
    if (this.#recent.push(told) > commitsKept) this.#recent.shift();
  }
}
