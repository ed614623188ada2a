import type { Commit } from "../event-store/commit.ts";
import { checkNonce, commitDueFor, type SentNonce } from "./nonce-check.ts";
import { fail } from "./verification.ts";

/** Keeps only the commits that bear on a player's nonces while a log is read, and then checks each nonce. */
export class NonceFileCheck {
  readonly #sent: SentNonce[];
  readonly #dueAt: Set<number>;
  readonly #unmet: Set<string | undefined>;
  readonly #kept: Commit[] = [];

  constructor(sent: SentNonce[]) {
    this.#sent = sent.toSorted((a, b) => commitDueFor(a) - commitDueFor(b));
    this.#dueAt = new Set(sent.map(commitDueFor));
    this.#unmet = new Set(sent.map(({ nonce }) => nonce));
  }

  add(commit: Commit): void {
    const met = commit.dice.filter(({ nonce }) => this.#unmet.delete(nonce));
    if (met.length > 0 || this.#dueAt.has(commit.n)) this.#kept.push(commit);
  }

  /** How many nonces were used, and the commits at which the unused ones were due. */
  finish(): { used: number; unusedAt: number[] } {
    const unusedAt: number[] = [];
    let used = 0;
    for (const sent of this.#sent) {
      const verdict = checkNonce(sent, this.#kept);
      if (typeof verdict === "object") fail(verdict);
      if (verdict === "used") used++;
      if (verdict === "unused") unusedAt.push(commitDueFor(sent));
    }
    return { used, unusedAt };
  }
}
