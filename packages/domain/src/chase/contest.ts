import type { Act } from "../action/act.ts";
import { changesFor, flatTerms, statTerms } from "../action/arithmetic.ts";
import { happen } from "../action/effects.ts";
import { requireEntry } from "../action/lookup.ts";
import { extra, roll } from "../action/rolls.ts";
import { isTrained, travelSkills } from "../adventure/skills.ts";
import type { CommandOf } from "../commands.ts";
import { type Refusal, refuse } from "../refusals.ts";
import { type Chase, namesOf, type Table } from "../table.ts";
import { passOver } from "./attacks.ts";
import { openRound } from "./chase.ts";
import { otherSide, requireChase, type Side, sideRunBy } from "./runners.ts";

export interface GapRange {
  min?: number;
  max?: number;
}

/** A contest that the runner won. */
export interface Success {
  id: string;
  own: Side;
  other: Side;
  margin: number;
  critical: boolean;
  keepTerrain: boolean;
}

export interface Manoeuvre {
  side: Side["role"] | "either";
  gap?: GapRange;
  /** The requirement under the optional rule `errata`, where that differs. */
  errata?: GapRange;
  /** It wins the chase at once; any rolls that follow decide damage only. */
  wins?: true;
  effect?(act: Act, success: Success): void;
}

export const requirementOf = ({ rules }: Pick<Table, "rules">, { gap, errata }: Manoeuvre): GapRange =>
  (rules.includes("errata") ? errata : undefined) ?? gap ?? {};

export const isFor = (role: Side["role"], { side }: Manoeuvre): boolean => side === role || side === "either";

export function hindranceOfGap(table: Table, chase: Chase, what: string, manoeuvre: Manoeuvre): Refusal | undefined {
  const gap = chase.gap ?? 0;
  const range = requirementOf(table, manoeuvre);
  const fits = gap >= (range.min ?? gap) && gap <= (range.max ?? gap);
  return fits ? undefined : { code: "gap-requirement", what, gap, ...range };
}

/** H + 1d, with training and the modifiers to that total. Neither F nor A is added, so a 6 has nothing to double. */
function contend(act: Act, side: Side, purpose: "fa" | "fd") {
  const { chase, runner } = side;
  const changes = changesFor(act, runner, { kind: "contest", foe: otherSide(act, side).runner });
  const terms = [
    ...statTerms(runner, "H", changes),
    ...flatTerms(purpose === "fa" ? "FA" : "FD", changes),
    ...extra("training", isTrained(runner, travelSkills[chase.travel]) ? 1 : 0),
  ];
  const call = { step: `contest/${purpose}`, by: runner, purpose, count: 1 };
  return roll(act, call, () => terms, purpose === "fa" ? 6 : undefined);
}

export function declareManoeuvre(act: Act, command: CommandOf<"DeclareManoeuvre">): void {
  const chase = requireChase(act);
  const { id, manoeuvre } = requireEntry(act.book, "manoeuvre", command.manoeuvre ?? "correr");
  const own = sideRunBy(act, chase, act.character(command.character));
  const { name } = own.runner;
  if (act.table.phase === "attacks") {
    passOver(act, chase);
    openRound(act, chase);
  }
  act.allow("ManoeuvreDeclared");
  if (!chase.toAct.includes(own.runner.id)) refuse({ code: "not-your-turn", name, toAct: namesOf(chase, chase.toAct) });
  if (!manoeuvre || !isFor(own.role, manoeuvre)) refuse({ code: "wrong-side", name, what: id });
  const unmet = hindranceOfGap(act.table, chase, id, manoeuvre);
  if (unmet) refuse(unmet);

  act.emit({ type: "ManoeuvreDeclared", character: own.runner.id, manoeuvre: id });
  const other = otherSide(act, own);
  const { total, critical } = contend(act, own, "fa");
  happen(act, own.runner, "contests");
  const margin = total - contend(act, other, "fd").total;
  act.emit({
    type: "ContestDecided",
    character: own.runner.id,
    success: margin > 0,
    margin,
    ...(act.secret && { secret: true }),
  });
  if (margin <= 0) return;
  if (manoeuvre.wins) act.emit({ type: "ChaseWon", side: own.number });
  manoeuvre.effect?.(act, { id, own, other, margin, critical, keepTerrain: command.keepTerrain === true });
}
