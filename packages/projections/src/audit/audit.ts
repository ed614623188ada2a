import type { Declaration, EventOf, Purpose, Term } from "@sumula/domain";
import type { Die, Names } from "@sumula/journal";
import type { Change } from "../state/compare.ts";

/** Something that happened to a roll. */
export interface RollChange {
  commit: number;
  what: "rolled" | "disputed" | "upheld" | "corrected" | "rerolled" | "recomputed" | "struck-out" | "restored";
  faces?: number[];
  total?: number;
  source?: Die["source"];
  reason?: string;
  /** The player who sent it; nothing for the GM. */
  by?: string;
  recordOnly?: true;
}

export interface AuditedRoll
  extends Pick<EventOf<"RollMade">, "total" | "target" | "success" | "critical" | "skill" | "label" | "secret"> {
  number: number;
  action: number;
  /** Null for the GM's own roll, or for somebody whom the viewer has not met. */
  by: string | null;
  purpose: Purpose | null;
  faces?: number[];
  terms?: Term[];
  source: Die["source"];
  /** Of a program's die: what it was drawn from, with the seed. */
  counter?: number;
  nonce?: string;
  late?: true;
  /** Set on the last roll before a blow whose damage the GM set. It is null if the viewer is not told the amount. */
  decidedDamage?: number | null;
  /** "unused": its action stands, but no longer needs it. */
  status: "standing" | "unused" | "held" | "struck-out";
  disputed: boolean;
  history: RollChange[];
  /** The game session in which its action stands, or 0 before the first. */
  session: number;
}

export interface AuditedRuling extends Omit<EventOf<"RulingMade">, "type" | "continues"> {
  commit: number;
  time: string;
  /** The last commit of the replay that it set off. */
  through: number;
  replayed: number[];
  held: number[];
  /** What a retyped action was and became. The GM's alone. */
  retyped?: { before: Declaration; after: Declaration };
  /** The rolls whose total it changed, and the table before and after. */
  totals: { roll: number; before: number; after: number }[];
  changes: Change[];
  /** The game session of the action that it changed, and the one during which it was made. 0 is before the first. */
  session: number;
  madeIn: number;
}

export interface Audit {
  rolls: AuditedRoll[];
  rulings: AuditedRuling[];
  /** Dice that the program drew for a line that was then refused. */
  spent: { commit: number; dice: Die[] }[];
  /** An action that was struck out, and the one that declared it again with fresh dice. */
  redeclared: { struck: number; again: number; by: string | null }[];
  seeds: ({ commit: number } & EventOf<"SeedCommitted" | "SeedRevealed" | "SeedAbandoned">)[];
  /** Of those whom the terms and the retyped lines mention. */
  names: Names;
}
