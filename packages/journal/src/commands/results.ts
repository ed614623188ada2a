import type { Refusal, TableDie, Viewer } from "@sumula/domain";
import type { Context, NotationRefusal, SheetWarning } from "@sumula/notation";
import type { Commit, Sender } from "../event-store/commit.ts";
import type { Trouble } from "../event-store/failure.ts";
import type { MissingDie } from "./dice-source.ts";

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
      missing?: MissingDie & { line?: number };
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
  load?: Context["load"];
  /** Stops where a defender could react and the line has not said, leaving that choice due. */
  ask?: boolean;
  /** Table dice to add to a single line. */
  dice?: TableDie[];
  nonce?: string;
  /** What a ruling does if its line does not say: `refazer` ("replay") or `sem refazer` ("record"). */
  scope?: "replay" | "record";
  /** It is called now and then with roughly how far a long script has come. */
  progress?: Progress;
}

/** The clock and the sources of randomness. Tests and examples replace them, to come out the same every time. */
export interface Environment {
  now?(): Date;
  newSeed?(): string;
  newId?(): string;
}

export type Progress = (done: number, total: number) => void;

/** Why a command or a line was refused. */
export interface RefusedInput {
  problem: NotationRefusal | Refusal;
  line?: number;
}

export const viewerOf = (sender?: Sender): Viewer => (sender?.role === "player" ? "players" : "gm");
