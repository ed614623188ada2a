import type { Act } from "../action/act.ts";
import { refuse } from "../refusals.ts";
import { type Character, type Chase, isStanding, type Runner, running } from "../table.ts";

/** One side of a chase, as the rules see it. */
export interface Side {
  chase: Chase;
  number: 0 | 1;
  /** Names this side's rolls. */
  role: "pursuer" | "target";
  runner: Character;
  /** What a crash hits: the vehicle, or the runner if there is none. */
  body: Character;
}

export function requireChase({ table }: Act): Chase {
  const encounter = running(table) ?? refuse({ code: "no-encounter" });
  return encounter.kind === "chase" ? encounter : refuse({ code: "only-in-chase" });
}

export function sideAt(act: Act, chase: Chase, number: 0 | 1): Side {
  const { id, vehicle } = chase.runners[number];
  const role = number === 0 ? "pursuer" : "target";
  return { chase, number, role, runner: act.character(id), body: act.character(vehicle?.id ?? id) };
}

export const otherSide = (act: Act, { chase, number }: Side): Side => sideAt(act, chase, number === 0 ? 1 : 0);

export function sideRunBy(act: Act, chase: Chase, who: Character): Side {
  if (!chase.runners.some(({ id }) => id === who.id)) refuse({ code: "not-a-runner", name: who.name });
  return sideAt(act, chase, chase.runners[0].id === who.id ? 0 : 1);
}

export const standingOn = (act: Act, { chase, number }: Side): Character[] =>
  chase.participants
    .filter((one) => one.side === number && isStanding(act.table, one))
    .map(({ id }) => act.character(id));

export const isOut = (act: Act, { id, vehicle }: Runner): boolean =>
  act.character(id).fallen || (vehicle !== null && act.character(vehicle.id).fallen);

/** Moves the gap in a side's favour, or against it when `by` is negative. It is never below 0. */
export function gain(act: Act, { chase, number }: Side, by: number, cause: string): void {
  const from = chase.gap ?? 0;
  const to = Math.max(0, number === 0 ? from - by : from + by);
  const [{ id: pursuer }, { id: target }] = chase.runners;
  if (to !== from) act.emit({ type: "GapChanged", pursuer, target, from, to, cause });
}
