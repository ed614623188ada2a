import type { Commit } from "../event-store/commit.ts";
import { parseReceipt } from "./receipt.ts";
import type { Flaw } from "./verification.ts";

/** What a player's device notes of a command that it sent with a nonce. */
export interface SentNonce {
  nonce: string;
  /** The receipt of the log as the device had seen it. Its length was sent as `expected`. */
  seen: string;
  /** How many dice the host said that the command would roll, before it was told the nonce. */
  dice: number;
  /** The host answered that it had stored the command. */
  accepted: boolean;
}

/** "unused" is no flaw, since an honest host refuses a stale command. A host that disliked the faces can do the same. */
export type NonceVerdict = "used" | "unused" | "no-roll" | Flaw;

/** The only commit in which an honest host can use the nonce. */
export const commitDueFor = ({ seen }: SentNonce): number => (parseReceipt(seen)?.length ?? 0) + 1;

/**
 * The log that the player had seen fixes the seed and the counter, so a nonce fixes the faces only if it is in the
 * very next roll. `later` must extend that log, and hold at least its next commit and the first that has the nonce.
 */
export function checkNonce(sent: SentNonce, later: readonly Pick<Commit, "n" | "dice" | "events">[]): NonceVerdict {
  const commit = commitDueFor(sent);
  const { dice = [], events = [] } = later.find(({ n }) => n === commit) ?? {};
  const usedAt = later.find((one) => one.n >= commit && one.dice.some(({ nonce }) => nonce === sent.nonce))?.n;
  if (usedAt === undefined && !sent.accepted) return "unused";
  if (events.some(({ type }) => type === "SeedCommitted")) return { code: "nonce-seed-changed", commit };
  if (usedAt !== undefined && (usedAt !== commit || dice.length > 1)) return { code: "nonce-moved", commit };
  const [die] = dice;
  if (sent.dice === 0 && dice.every(({ source }) => source === "table")) return "no-roll";
  if (!die) return { code: "nonce-not-rolled", commit };
  if (die.source === "table" || die.secret) return { code: "nonce-other-die", commit };
  if (die.nonce !== sent.nonce) return { code: "nonce-replaced", commit };
  const isPlayed = events.some((event) => event.type === "RollMade" && event.roll === die.roll);
  if (!isPlayed) return sent.accepted ? { code: "nonce-not-rolled", commit } : "unused";
  return sent.dice === 0 || die.faces?.length === sent.dice ? "used" : { code: "nonce-other-die", commit };
}
