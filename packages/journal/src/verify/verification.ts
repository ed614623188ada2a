import type { Refusal, Viewer } from "@sumula/domain";

/** Why a record is not to be trusted. `commit` is the first bad one, and 0 where the fault is in none. */
export type Flaw = { commit: number } & (
  | {
      code:
        | "not-an-export"
        | "line-endings"
        | "header"
        | "unreadable"
        | "missing"
        | "surplus"
        | "hash"
        | "housekeeping"
        | "counter"
        | "roll-number"
        | "seed"
        | "shown"
        | "snapshot"
        | "index"
        | "receipt-unreadable"
        | "receipt-foreign"
        | "receipt-rewritten"
        | "not-nonces"
        | "nonces-foreign"
        | "nonce-replaced"
        | "nonce-moved"
        | "nonce-seed-changed"
        | "nonce-other-die"
        | "nonce-not-rolled";
    }
  | { code: "out-of-order"; found: number }
  | { code: "malformed" | "decision"; detail: string }
  | { code: "newer-format" | "newer-rules"; version: number }
  | { code: "refused"; refusal: Refusal }
  | { code: "die"; stored: number[]; drawn: number[] }
  | { code: "nonces-damaged"; detail: string }
  | { code: "faces"; roll: number }
  | { code: "receipt-cut"; length: number }
);

/** It is thrown to end a verification at its first finding. */
export class FlawFound extends Error {
  readonly flaw: Flaw;
  constructor(flaw: Flaw) {
    super(`Commit ${flaw.commit}: ${flaw.code}`);
    this.flaw = flaw;
  }
}

export function fail(flaw: Flaw): never {
  throw new FlawFound(flaw);
}

/** How many rolls are on record, by what can be proved of them. */
export interface DiceProof {
  /** Recomputed from a seed that has been revealed. */
  revealed: number;
  /** From a seed that is still secret. In the GM's own file they are checked against it all the same. */
  unrevealed: number;
  /** From a seed that will never be revealed. */
  abandoned: number;
  /** From a revealed seed, but rolled behind the screen: the players' copy has no faces to compare. */
  hidden: number;
  table: number;
}

/** Something that a record which passes verification still does not prove. */
export type Doubt =
  | { code: "table-dice" | "unrevealed-dice" | "hidden-dice" | "abandoned-dice"; rolls: number }
  | { code: "abandoned-seeds"; commits: number[] }
  | { code: "unused-nonces"; commits: number[] }
  | { code: "hidden-decisions" | "no-receipt" }
  | { code: "after-receipt"; commits: number };

export type Verification =
  | {
      ok: true;
      as: Viewer;
      commits: number;
      /** Of the record as it is now. */
      receipt: string;
      /** The length of the log that the given receipt vouches for. */
      vouched: number | null;
      /** How many commits were decided again, and how many snapshots matched the replay. */
      decided: number;
      snapshots: number;
      dice: DiceProof;
      /** If nonces were given: how many rolls used one where it was due, and how many were sent and never used. */
      nonces?: { used: number; unused: number };
      unproven: Doubt[];
    }
  | { ok: false; problem: Flaw };

export interface VerifyOptions {
  /** As players, only the public texts are read. */
  as?: Viewer;
  receipt?: string;
  /** The text of the file of nonces that a player saved from the page. Its receipt is checked too. */
  nonces?: string;
  /** It is called now and then with how many commits are done. */
  progress?(done: number, total: number): void;
}
