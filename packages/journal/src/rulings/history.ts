import type { GameState } from "@sumula/domain";
import type { Commit } from "../event-store/commit.ts";
import { pause } from "../pause.ts";
import type { LogReader } from "../replay/log-reader.ts";
import { Timeline } from "../replay/timeline.ts";
import { type ActionRecord, actionsIn, opens, recordOf } from "./action-record.ts";

export type PastLog = Pick<LogReader, "read" | "positionAt" | "commitsOfAction" | "actionOfRoll">;

/** Most rulings are about one of this many commits from the end, which are quicker to read than to look up. */
const nearEnd = 32;

/** Answers a ruling's questions about the log. It reads backwards only as far as the ruling replays. */
export class History {
  readonly #log: PastLog;
  readonly #head: number;
  readonly #timeline = new Timeline();
  /** Newest first. */
  readonly #commits: Commit[] = [];
  readonly #byAction = new Map<number, Commit[]>();
  readonly #actionOfRoll = new Map<number, number>();

  constructor(log: PastLog, head: number) {
    this.#log = log;
    this.#head = head;
  }

  async #readMore(): Promise<boolean> {
    const to = this.#head - this.#commits.length;
    if (to === 0) return false;
    if (this.#commits.length > 0) await pause();
    const size = Math.min(256, Math.max(8, this.#commits.length));
    for (const commit of (await this.#log.read(Math.max(1, to - size + 1), to)).toReversed()) {
      this.#commits.push(commit);
      this.#timeline.addEarlier(commit);
      for (const { roll, action } of commit.dice) if (roll && action) this.#actionOfRoll.set(roll, action);
      for (const action of actionsIn(commit)) {
        const commits = this.#byAction.get(action);
        if (commits) commits.push(commit);
        else this.#byAction.set(action, [commit]);
      }
    }
    return true;
  }

  async record(action: number): Promise<ActionRecord> {
    const isOpened = () => {
      const oldest = this.#byAction.get(action)?.at(-1);
      return oldest !== undefined && opens(oldest);
    };
    while (!isOpened() && this.#commits.length < nearEnd && (await this.#readMore()));
    const read = isOpened() && this.#byAction.get(action)?.toReversed();
    const record = recordOf(read || (await this.#log.commitsOfAction(action, this.#head)));
    if (!record) throw new Error(`The log has no commit that opens action ${action}`);
    return record;
  }

  async records(actions: readonly number[]): Promise<ActionRecord[]> {
    const records = [];
    for (const action of actions) records.push(await this.record(action));
    return records;
  }

  async recordOfRoll(roll: number): Promise<ActionRecord> {
    while (!this.#actionOfRoll.has(roll) && this.#commits.length < nearEnd && (await this.#readMore()));
    return this.record(this.#actionOfRoll.get(roll) ?? (await this.#log.actionOfRoll(roll, this.#head)) ?? 0);
  }

  /** Every commit, newest first. */
  async *commits(): AsyncGenerator<Commit> {
    for (let index = 0; index < this.#commits.length || (await this.#readMore()); index++) {
      const commit = this.#commits[index];
      if (commit) yield commit;
    }
  }

  /** The commits of the timeline that stands, newest first. */
  async *standing(): AsyncGenerator<Commit & { action: number }> {
    for await (const commit of this.commits()) {
      if (commit.action !== undefined && this.#timeline.stands(commit.n)) yield { ...commit, action: commit.action };
    }
  }

  /** The standing actions, newest first, each with the commit after which it was played. */
  async *actions(): AsyncGenerator<{ record: ActionRecord; after: number }> {
    for await (const commit of this.standing()) {
      if (commit.again || opens(commit)) yield { record: await this.record(commit.action), after: commit.n - 1 };
    }
  }

  async gameAt(n: number): Promise<GameState> {
    return (await this.#log.positionAt(n)).game;
  }
}
