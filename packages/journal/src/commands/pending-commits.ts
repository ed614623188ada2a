import { type Command, currentRules, type LedgerEvent, type Stream, streams } from "@sumula/domain";
import { encodeCommit, publicPart } from "../event-store/codecs/commit-codec.ts";
import { encodeSnapshot, snapshotEvery } from "../event-store/codecs/snapshot-codec.ts";
import type { Commit, Die, Housekeeping, Sender } from "../event-store/commit.ts";
import type { Batch, StoredCommit } from "../event-store/event-store.ts";
import { sha256 } from "../event-store/hash.ts";
import { ledgerAfter } from "../replay/ledger.ts";
import { LogReader, Positions, type Source } from "../replay/log-reader.ts";
import type { Position } from "../replay/position.ts";
import { gameAfter, rewindOf } from "../replay/timeline.ts";
import type { Decided } from "../rulings/redecide.ts";
import { visiblePartOf } from "../visibility/commits.ts";
import { type CommandDecision, type CommandPorts, decideCommand } from "./decide-command.ts";
import { facesFrom } from "./seeded-dice.ts";

export interface CommitMetadata {
  time: string;
  sender: Sender;
  request?: string;
}

/** The seeds that the store holds, by hash, and where new ones come from. A preview has none. */
export interface Seeds {
  known: Record<string, string>;
  fresh(): string;
}

/** Commits that are decided and sealed but not yet stored: all the lines of a script, or one ruling and its replay. */
export class PendingCommits {
  readonly base: Position;
  position: Position;
  /** Whole, and as players see them. */
  readonly commits: Commit[] = [];
  readonly seen: Commit[] = [];
  /** Every die that the program has drawn from a seed that was already on record. */
  readonly drawn: Die[] = [];
  readonly log: LogReader;
  readonly #stored: LogReader;
  readonly #batch: Required<Batch> = { commits: [], seeds: {}, snapshots: [] };
  readonly #metadata: CommitMetadata;
  readonly #seeds: Seeds | undefined;

  constructor(stored: LogReader, base: Position, metadata: CommitMetadata, seeds?: Seeds) {
    this.base = base;
    this.position = base;
    this.#stored = stored;
    this.#metadata = metadata;
    this.#seeds = seeds;
    this.log = new LogReader(this.#source(stored.source), new Positions());
    this.log.positions.keep(base);
  }

  /** The stored log with this draft's commits after it. */
  #source(below: Source): Source {
    const { commits, snapshots } = this.#batch;
    const { n } = this.base;
    const read = async (from: number, to: number): Promise<StoredCommit[]> => [
      ...(from <= n ? await below.read(from, Math.min(to, n)) : []),
      ...commits.slice(Math.max(0, from - n - 1), Math.max(0, to - n)),
    ];
    const snapshot: Source["snapshot"] = async (atMost, code) =>
      snapshots.findLast((taken) => taken.n <= atMost) ?? below.snapshot(Math.min(atMost, n), code);
    return { where: below.where, head: async () => this.position.n, read, snapshot };
  }

  get batch(): Required<Batch> {
    return this.#batch;
  }

  positionAt(n: number): Promise<Position> {
    return (n < this.base.n ? this.#stored : this.log).positionAt(n);
  }

  get past(): CommandPorts["past"] {
    return {
      head: this.position.n,
      read: (from, to) => this.log.read(from, to),
      gameAt: async (n) => (await this.positionAt(n)).game,
    };
  }

  #seedOf(stream: Stream): string | undefined {
    const hash = this.position.ledger.seeds[stream];
    return this.#batch.seeds[hash] ?? this.#seeds?.known[hash];
  }

  #commitToSeed(seeds: Seeds): string {
    const seed = seeds.fresh();
    this.#batch.seeds[sha256(seed)] = seed;
    return sha256(seed);
  }

  #ports(): CommandPorts {
    const seeds = this.#seeds;
    if (!seeds) return { past: this.past };
    const seedOf = (stream: Stream) => this.#seedOf(stream) ?? "";
    const draw = (stream: Stream, counter: number, count: number, nonce?: string) => {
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
    };
    return {
      past: this.past,
      seeds: { draw, rotate: (stream) => ({ seed: seedOf(stream), next: this.#commitToSeed(seeds) }) },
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
      return this.note({ type: "AbandonSeeds" }, [
        ...lacking.map((stream): LedgerEvent => ({ type: "SeedAbandoned", stream })),
        ...committed,
      ]);
    }
    const id = adventure();
    return this.note({ type: "OpenAdventure", adventure: id }, [
      { type: "AdventureOpened", adventure: id },
      ...committed,
    ]);
  }

  note(command: Housekeeping, events: LedgerEvent[], dice: Die[] = []): Promise<void> {
    return this.#add({ decision: { rules: currentRules.version, command, dice, events }, game: this.position.game });
  }

  async decide(command: Command): Promise<CommandDecision> {
    const verdict = await decideCommand(this.position, command, this.#metadata.sender, this.#ports());
    if (verdict.ok) for (const decided of verdict.decided) await this.#add(decided);
    return verdict;
  }

  async #add({ decision, game }: Decided): Promise<void> {
    const { time, sender, request } = this.#metadata;
    const before = this.position;
    const by = { role: sender.role, ...(sender.name && { name: sender.name }) };
    const commit: Commit = { n: before.n + 1, time, by, ...(request && { request }), ...decision };
    const split = visiblePartOf(commit, before.game, game);
    const stored = encodeCommit(commit, split, before.hash);
    const shown = publicPart(split);
    const rewound = rewindOf(commit);
    const seen = rewound === undefined ? gameAfter(before.seen, shown) : (await this.positionAt(rewound)).seen;
    this.position = { n: commit.n, hash: stored.hash, ledger: ledgerAfter(before.ledger, commit), game, seen };
    this.commits.push(commit);
    this.seen.push(shown);
    this.#batch.commits.push(stored);
    this.log.positions.keep(this.position);
    if (commit.n % snapshotEvery === 0) this.#batch.snapshots.push(encodeSnapshot(this.position));
  }
}
