import { type Command, type CommandOf, type LedgerEvent, type Stream, streams, type TableDie } from "@sumula/domain";
import { v4 } from "uuid";
import { inBatches } from "../collect.ts";
import { replaySalt } from "../event-store/codecs/commit-codec.ts";
import { dueSnapshot } from "../event-store/codecs/snapshot-codec.ts";
import type { Commit, Die, Housekeeping, Sender } from "../event-store/commit.ts";
import type { Batch } from "../event-store/event-store.ts";
import { sha256 } from "../event-store/hash.ts";
import { pause } from "../pause.ts";
import { LogReader, type LogSource } from "../replay/log-reader.ts";
import type { Position } from "../replay/position.ts";
import { actionsIn } from "../rulings/action-record.ts";
import { restorationsFor } from "../rulings/dropped.ts";
import type { Decided } from "../rulings/redecide.ts";
import { type CommandDecision, decideCommand, type SeedAccess } from "./decide-command.ts";
import { type CommitMetadata, nextCommit } from "./next-commit.ts";
import { decidePlayerCommand, requestPrefixOf } from "./player-commands.ts";
import { facesFrom } from "./seeded-dice.ts";

/** The seeds that the store holds, by hash, and where new ones come from. A preview has none. */
export interface Seeds {
  known: Record<string, string>;
  fresh(): string;
}

/** Who sends the commands, when, and which version of the rules decides a new action. */
export interface Sending {
  sender: Sender;
  time: string;
  request?: string;
  rules: number;
}

/** A log of `length` commits, as it will read once a batch is appended. */
function withBatch(stored: LogSource, length: number, { commits, snapshots }: Required<Batch>): LogSource {
  return {
    where: stored.where,
    read: async (from, to) => [
      ...(from <= length ? await stored.read(from, Math.min(to, length)) : []),
      ...commits.slice(Math.max(0, from - length - 1), Math.max(0, to - length)),
    ],
    snapshot: async (atMost, code) =>
      snapshots.findLast(({ n }) => n <= atMost) ?? stored.snapshot(Math.min(atMost, length), code),
  };
}

/** Commits that are decided and encoded but not yet stored: all the lines of a script, or one ruling and its replay. */
export class PendingCommits {
  readonly base: Position;
  position: Position;
  readonly commits: Commit[] = [];
  /** The same commits as players see them. */
  readonly shown: Commit[] = [];
  /** Every die that the program has drawn from a seed that was already on record. */
  readonly drawn: Die[] = [];
  readonly batch: Required<Batch> = { commits: [], seeds: {}, snapshots: [] };
  readonly #stored: LogReader;
  /** It reads the stored log with the pending commits after it. */
  readonly #log: LogReader;
  readonly #sending: Sending;
  readonly #metadata: CommitMetadata;
  readonly #seeds: Seeds | undefined;
  readonly #sharedSalt = v4();

  constructor(stored: LogReader, base: Position, sending: Sending, seeds?: Seeds) {
    const { time, request, sender } = sending;
    this.base = base;
    this.position = base;
    this.#stored = stored;
    this.#sending = sending;
    this.#metadata = { time, request, by: { role: sender.role, ...(sender.name && { name: sender.name }) } };
    this.#seeds = seeds;
    this.#log = new LogReader(withBatch(stored.source, base.n, this.batch));
    this.#log.positions.keepRecent(base);
  }

  read(from: number, to: number): Promise<Commit[]> {
    return this.#log.read(from, to);
  }

  positionAt(n: number): Promise<Position> {
    return (n < this.base.n ? this.#stored : this.#log).positionAt(n);
  }

  async commitsOfAction(action: number): Promise<Commit[]> {
    const pending = this.commits.filter((commit) => actionsIn(commit).includes(action));
    return [...(await this.#stored.commitsOfAction(action, this.base.n)), ...pending];
  }

  async actionOfRoll(roll: number): Promise<number | undefined> {
    if (roll <= this.base.ledger.rolls) return this.#stored.actionOfRoll(roll, this.base.n);
    return this.commits.flatMap(({ dice }) => dice).find((die) => die.roll === roll)?.action;
  }

  #seedOf(stream: Stream): string | undefined {
    const hash = this.position.ledger.seeds[stream];
    return this.batch.seeds[hash] ?? this.#seeds?.known[hash];
  }

  #commitToSeed(seeds: Seeds): string {
    const seed = seeds.fresh();
    this.batch.seeds[sha256(seed)] = seed;
    return sha256(seed);
  }

  #seedAccess(seeds: Seeds): SeedAccess {
    const seedOf = (stream: Stream) => this.#seedOf(stream) ?? "";
    return {
      draw: (stream, counter, count, nonce) => {
        const faces = facesFrom(seedOf(stream), counter, count, nonce);
        if (this.position.ledger.seeds[stream] === this.base.ledger.seeds[stream]) {
          this.drawn.push({
            faces,
            source: "program",
            counter,
            ...(nonce && { nonce }),
            ...(stream === "secret" && { secret: true }),
          });
        }
        return faces;
      },
      rotate: (stream) => ({ seed: seedOf(stream), next: this.#commitToSeed(seeds) }),
    };
  }

  /** Commits to a seed for each stream that has none here: in a new adventure, or in one that was imported. */
  async provideSeeds(adventure: () => string): Promise<void> {
    const seeds = this.#seeds;
    const lacking = streams.filter((stream) => !this.#seedOf(stream));
    if (!seeds || lacking.length === 0) return;
    const committed = lacking.map(
      (stream): LedgerEvent => ({ type: "SeedCommitted", stream, hash: this.#commitToSeed(seeds) }),
    );
    if (this.position.n > 0) {
      return this.addHousekeeping({ type: "AbandonSeeds" }, [
        ...lacking.map((stream): LedgerEvent => ({ type: "SeedAbandoned", stream })),
        ...committed,
      ]);
    }
    const id = adventure();
    return this.addHousekeeping({ type: "OpenAdventure", adventure: id }, [
      { type: "AdventureOpened", adventure: id },
      ...committed,
    ]);
  }

  addHousekeeping(command: Housekeeping, events: LedgerEvent[], dice: Die[] = []): Promise<void> {
    return this.#add({ decision: { rules: this.#sending.rules, command, dice, events }, game: this.position.game });
  }

  /** Decides a command. One that takes back a drop becomes a RestoreAction for each of the dropped actions. */
  get role(): Sender["role"] {
    return this.#sending.sender.role;
  }

  async decide(command: Command): Promise<CommandDecision> {
    const restorations = this.#sending.sender.role === "gm" ? await restorationsFor(this, this.position, command) : [];
    const last = restorations.pop();
    if (!last) return this.#decideOne(command);
    const dice = [...(("dice" in command && command.dice) || [])];
    for (const restoration of restorations) {
      const outcome = await this.#decideTaking(restoration, dice);
      if (!outcome.ok || outcome.missing) return outcome;
      await pause();
    }
    return this.#decideOne({ ...last, ...(dice.length > 0 && { dice }) });
  }

  /** Decides a restoration with as many of the first table dice as it has a use for, and removes those from the list. */
  async #decideTaking(restoration: CommandOf<"RestoreAction">, dice: TableDie[]): Promise<CommandDecision> {
    const drawn = this.drawn.length;
    for (let count = dice.length; ; count--) {
      const outcome = await this.#decideOne({ ...restoration, ...(count > 0 && { dice: dice.slice(0, count) }) });
      if (outcome.ok || outcome.refusal.code !== "die-unused") {
        dice.splice(0, count);
        return outcome;
      }
      // The next try draws the same dice from the seed again.
      this.drawn.length = drawn;
    }
  }

  async #decideOne(command: Command): Promise<CommandDecision> {
    const { sender, rules } = this.#sending;
    const seeds = this.#seeds && this.#seedAccess(this.#seeds);
    const inputs = { position: this.position, log: this, rules, seeds };
    const outcome = await (sender.role === "gm"
      ? decideCommand(command, sender, inputs)
      : decidePlayerCommand(command, sender, inputs, this.#stored));
    if (sender.role === "player" && command.type === "Dispute") this.#metadata.request ??= requestPrefixOf(sender);
    for await (const batch of inBatches(outcome.ok ? outcome.decided : [], 32)) {
      for (const decided of batch) await this.#add(decided);
    }
    return outcome;
  }

  async #add(decided: Decided): Promise<void> {
    const salt = decided.decision.again && replaySalt(this.#sharedSalt, this.position.n + 1);
    const { commit, shown, stored, position } = await nextCommit(this.position, decided, this.#metadata, this, salt);
    this.position = position;
    this.commits.push(commit);
    this.shown.push(shown);
    this.batch.commits.push(stored);
    this.#log.positions.keepRecent(position);
    const snapshot = dueSnapshot(position, commit.again);
    if (snapshot) this.batch.snapshots.push(snapshot);
  }
}
