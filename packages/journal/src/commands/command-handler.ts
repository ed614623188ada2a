import { currentVersion, type Viewer } from "@sumula/domain";
import { v7 } from "uuid";
import { checkSending } from "../arguments.ts";
import type { EventStore, StoredCommit } from "../event-store/event-store.ts";
import { sha256 } from "../event-store/hash.ts";
import { indexEvery } from "../log-index/log-index.ts";
import type { LogReader } from "../replay/log-reader.ts";
import { PendingCommits, type Seeds, type Sending } from "./pending-commits.ts";
import { requestPrefixOf } from "./player-commands.ts";
import { type Environment, type Problem, type Result, type SendOptions, viewerOf } from "./results.ts";
import { newSeed } from "./seeded-dice.ts";
import type { Remarks, Submission } from "./submissions.ts";

/** The only writer of a log. It locks the store, decides, and stores all or nothing before anybody sees a die. */
export class CommandHandler {
  readonly #store: EventStore;
  readonly #log: LogReader;
  readonly #environment: Environment;
  readonly #seeds: Seeds;

  constructor(store: EventStore, log: LogReader, environment: Environment) {
    this.#store = store;
    this.#log = log;
    this.#environment = environment;
    this.#seeds = { known: {}, fresh: environment.newSeed ?? newSeed };
  }

  #sending(options: SendOptions): Sending {
    checkSending(options);
    const { id, sender = { role: "gm" } } = options;
    // A player's ids are kept apart, so that none can fetch the answer to somebody else's command.
    const request = id ? (sender.role === "gm" ? id : requestPrefixOf(sender) + id) : undefined;
    const time = (this.#environment.now?.() ?? new Date()).toISOString();
    // This is the one place where a new commit is given the current rules.
    return { sender, request, time, rules: currentVersion };
  }

  /** Decides without storing anything or drawing any die. */
  async preview(submission: Submission, options: SendOptions): Promise<{ result: Result; pending: PendingCommits }> {
    const log = this.#log;
    const pending = new PendingCommits(log, await log.positionAt(await this.#store.head()), this.#sending(options));
    return { result: await resultOf(submission, pending, options), pending };
  }

  async handle(submission: Submission, options: SendOptions): Promise<Result> {
    const result = await this.#decideAndStore(submission, options);
    const due = result.ok && !result.repeated && result.commits.some(({ n }) => n % indexEvery === 0);
    if (due && !this.#store.isInMemory) await this.#log.saveIndex(result.commits.at(-1)?.n ?? 0);
    return result;
  }

  #decideAndStore(submission: Submission, options: SendOptions): Promise<Result> {
    return this.#store.hold(async (store) => {
      const { head, log } = await this.#log.latestIn(store);
      const sending = this.#sending(options);
      const earlier = sending.request ? await store.request(sending.request) : [];
      if (earlier.length > 0) return repeatedResult(log, earlier, viewerOf(options.sender));
      const base = await log.positionAt(head);
      const { expected = base.n } = options;
      if (expected !== base.n) return { ok: false, problem: { code: "conflict", expected, actual: base.n } };
      if (!Object.values(base.ledger.seeds).every((hash) => this.#seeds.known[hash]))
        this.#seeds.known = soundSeeds(await store.seeds());

      const pending = new PendingCommits(log, base, sending, this.#seeds);
      await pending.provideSeeds(this.#environment.newId ?? v7);
      const result = await resultOf(submission, pending, options);
      if (result.ok) await this.#append(store, pending);
      if (result.ok || pending.drawn.length === 0) return result;
      // A refusal can reveal how a die fell, so the dice that were drawn go on record and are never drawn again.
      const spent = new PendingCommits(log, base, sending, this.#seeds);
      const cause = { ...result.problem, ...(result.line && { line: result.line }) };
      await spent.addHousekeeping({ type: "SpendDice", cause }, [{ type: "DiceSpent" }], pending.drawn);
      await this.#append(store, spent);
      return { ...result, spent: true };
    });
  }

  async #append(store: EventStore, { base, batch, position }: PendingCommits): Promise<void> {
    if (batch.commits.length === 0) return;
    await store.append(base.n, batch);
    Object.assign(this.#seeds.known, batch.seeds);
    this.#log.positions.keepRecent(position);
  }
}

/** A damaged seed counts as lost, since dice drawn from it could never be verified. */
const soundSeeds = (seeds: Record<string, string>) =>
  Object.fromEntries(Object.entries(seeds).filter(([hash, seed]) => sha256(seed) === hash));

async function resultOf(submission: Submission, pending: PendingCommits, { sender }: SendOptions): Promise<Result> {
  const remarks: Remarks = { warnings: [] };
  const refused = await submission(pending, remarks);
  if (refused) return { ok: false, ...refused };
  return { ok: true, commits: viewerOf(sender) === "gm" ? pending.commits : pending.shown, ...remarks };
}

/** The answer that a request id got the first time, from the commits that were stored under it. */
function repeatedResult(log: LogReader, earlier: StoredCommit[], as: Viewer): Result {
  const command = earlier[0] && log.decode(earlier[0], "gm").command;
  if (command?.type !== "SpendDice") {
    return { ok: true, commits: earlier.map((stored) => log.decode(stored, as)), warnings: [], repeated: true };
  }
  // The handler stored this cause from a refused result.
  const { line, ...problem } = command.cause as Problem & { line?: number };
  return { ok: false, problem, ...(line && { line }), spent: true };
}
