import type { Act } from "../action/act.ts";
import type { CommandOf } from "../commands.ts";
import { compareInitiative, setOrder, yetToRoll } from "../encounter/initiative.ts";
import { admit, endEncounter, named, startRound } from "../encounter/lifecycle.ts";
import { refuse } from "../refusals.ts";
import { type Chase, participantOf, type Runner } from "../table.ts";
import { mayAttack } from "./attacks.ts";
import { isOut } from "./runners.ts";

export function startChase(act: Act, command: CommandOf<"StartChase">): void {
  const { pursuers, targets, gap, escapeAt, terrain = "open", attackModifier = 0 } = command;
  act.allow("ChaseStarted");
  if (escapeAt !== undefined && (gap === undefined || escapeAt <= gap)) refuse({ code: "escape-needs-gap" });
  admit(
    act,
    [pursuers, targets].flatMap(({ people, vehicle }) => (vehicle ? [...people, vehicle] : people)),
  );
  const party = ({ people, vehicle }: typeof pursuers) => ({
    people: people.map((id) => named(act, id)),
    ...(vehicle && { vehicle: named(act, vehicle) }),
  });
  const travel = command.travel ?? (pursuers.vehicle || targets.vehicle ? "driving" : "foot");
  act.emit({
    type: "ChaseStarted",
    pursuers: party(pursuers),
    targets: party(targets),
    travel,
    terrain,
    attackModifier,
  });
  const [pursuer = "", target = ""] = [pursuers.people[0], targets.people[0]];
  if (gap) act.emit({ type: "GapSet", pursuer, target, gap, escapeAt: escapeAt ?? 3 * gap });
}

/** The runners in the order that they move. Ruling: on a tie the target goes first. */
export function runningOrder(chase: Chase): [Runner, Runner] {
  const [pursuer, target] = chase.runners;
  const [a, b] = [participantOf(chase, pursuer.id), participantOf(chase, target.id)];
  return a && b && compareInitiative(a, b) < 0 ? [pursuer, target] : [target, pursuer];
}

export function openRound(act: Act, chase: Chase): void {
  startRound(act, chase);
  if (chase.terrain !== chase.usualTerrain) act.emit({ type: "TerrainChanged", terrain: chase.usualTerrain });
  giveTurn(act, runningOrder(chase)[0]);
}

const giveTurn = (act: Act, { id }: Runner) => act.emit({ type: "TurnGiven", toAct: [id], step: id });

/** After any action, once all its rolls are made: ends the chase, or finds who acts next. */
export function settleChase(act: Act, chase: Chase): void {
  const [pursuer, target] = chase.runners;
  const [pursuerOut, targetOut] = [isOut(act, pursuer), isOut(act, target)];
  if (chase.won !== null) return endEncounter(act, chase, chase.won);
  if (pursuerOut || targetOut)
    return endEncounter(act, chase, pursuerOut && targetOut ? undefined : pursuerOut ? 1 : 0);
  if (chase.gap === 0) return endEncounter(act, chase, 0);
  if (chase.gap !== null && chase.escapeAt !== null && chase.gap >= chase.escapeAt) return endEncounter(act, chase, 1);

  const { phase } = act.table;
  if (phase === "initiative") return yetToRoll(act.table, chase).length === 0 ? begin(act, chase) : undefined;
  const next = runningOrder(chase).find(({ moved }) => moved < chase.round);
  if (next) return phase === "contest" ? giveTurn(act, next) : undefined;
  const toAct = mayAttack(act, chase);
  if (phase !== "attacks" || toAct.join() !== chase.toAct.join()) act.emit({ type: "AttacksOpened", toAct });
}

/** Ruling: with no gap given, it is 10 plus the target's lead in initiative, and at least 1. */
function begin(act: Act, chase: Chase): void {
  const [{ id: pursuer }, { id: target }] = chase.runners;
  const total = (id: string) => participantOf(chase, id)?.initiative?.total ?? 0;
  const gap = Math.max(1, 10 + total(target) - total(pursuer));
  if (chase.gap === null) act.emit({ type: "GapSet", pursuer, target, gap, escapeAt: 3 * gap });
  setOrder(act, chase);
  openRound(act, chase);
}
