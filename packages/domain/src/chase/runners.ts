import type { ActionRun, Side } from "../engine/types.ts";
import { refuse } from "../model/refusals.ts";
import { type Character, type Chase, isStanding, type Runner, running } from "../model/state.ts";

export function requireChase({ game }: ActionRun): Chase {
  const encounter = running(game) ?? refuse({ code: "no-encounter" });
  return encounter.kind === "chase" ? encounter : refuse({ code: "only-in-chase" });
}

export function sideAt(run: ActionRun, chase: Chase, number: 0 | 1): Side {
  const { id, vehicle } = chase.runners[number];
  const role = number === 0 ? "pursuer" : "target";
  return { chase, number, role, runner: run.character(id), body: run.character(vehicle?.id ?? id) };
}

export const otherSide = (run: ActionRun, { chase, number }: Side): Side => sideAt(run, chase, number === 0 ? 1 : 0);

export function sideRunBy(run: ActionRun, chase: Chase, who: Character): Side {
  if (!chase.runners.some(({ id }) => id === who.id)) refuse({ code: "not-a-runner", name: who.name });
  return sideAt(run, chase, chase.runners[0].id === who.id ? 0 : 1);
}

export const standingOn = (run: ActionRun, { chase, number }: Side): Character[] =>
  chase.participants
    .filter((one) => one.side === number && isStanding(run.game, one))
    .map(({ id }) => run.character(id));

export const isOut = (run: ActionRun, { id, vehicle }: Runner): boolean =>
  run.character(id).fallen || (vehicle !== null && run.character(vehicle.id).fallen);

/** Moves the gap in a side's favour, or against it when `by` is negative. It is never below 0. */
export function gain(run: ActionRun, { chase, number }: Side, by: number, cause: string): void {
  const from = chase.gap ?? 0;
  const to = Math.max(0, number === 0 ? from - by : from + by);
  const [{ id: pursuer }, { id: target }] = chase.runners;
  if (to !== from) run.emit({ type: "GapChanged", pursuer, target, from, to, cause });
}
