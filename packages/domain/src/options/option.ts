import type { RivalOption } from "../chase/manoeuvre-options.ts";
import type { CommandOf, Declaration } from "../model/commands.ts";
import type { Refusal } from "../model/refusals.ts";
import type { Id } from "../model/vocabulary.ts";

/** Something that a character could do now. */
export interface Option {
  /** Ready to send. Where there are `targets`, it is aimed at the first, and any of them may take its place. */
  command: Declaration | CommandOf<"Answer">;
  /** The trait, spell, manoeuvre or reaction that it uses. */
  entry?: string;
  /** What the sheet writes for its trait, when it has several of that name. */
  written?: string;
  /** Set on a pack's spell or power. There may be a hundred, so a list gives no odds for them. */
  fromPack?: true;
  targets?: Id[];
  /** Set when it can take several targets at once, or the same one again. */
  several?: true;
  /** What it costs as it stands. */
  cost?: { pm: number; pv: number };
  /** Set when more targets or more PM would make it cost more. */
  costRises?: true;
  /** The amounts of PM that it may be given. As it stands it has the first. */
  pm?: number[];
  /** Set when its PM are shared among its targets. */
  split?: true;
  /** The levels at which its trait may be used. As it stands it has the last. */
  levels?: number[];
  /** In a chase: those who have yet to attack in this round and would lose that turn, in order of initiative. */
  skips?: Id[];
  /** With many teams, or in a race: whom a manoeuvre may be made against, the nearest first. Any may be its `rival`. */
  rivals?: RivalOption[];
  /** Only on a manoeuvre of the runner's side that cannot be made now. */
  refusal?: Refusal;
}
