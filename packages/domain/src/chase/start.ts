import { admit, named } from "../encounter/lifecycle.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { closestPair } from "../model/track.ts";
import { requireChase } from "./teams.ts";

type Party = CommandOf<"StartChase">["pursuers"];

const usualFinish = 30;

/** Admits the teams, and gives what a chase and a race have in common. */
function setUp(run: ActionRun, parties: Party[], command: CommandOf<"StartChase" | "StartRace">) {
  admit(
    run,
    parties.flatMap(({ people, vehicle }) => (vehicle ? [...people, vehicle] : people)),
  );
  const { travel = parties.some(({ vehicle }) => vehicle) ? "driving" : "foot" } = command;
  return { travel, terrain: command.terrain ?? "open", attackModifier: command.attackModifier ?? 0 };
}

const withNames =
  (run: ActionRun) =>
  ({ people, vehicle }: Party) => ({
    people: people.map((id) => named(run, id)),
    ...(vehicle && { vehicle: named(run, vehicle) }),
  });

export function startChase(run: ActionRun, command: CommandOf<"StartChase">): void {
  const { pursuers, morePursuers = [], targets, moreTargets = [], gap, escapeAt } = command;
  run.require({ type: "ChaseStarted" });
  if (escapeAt !== undefined && (gap === undefined || escapeAt <= gap)) refuse({ code: "escape-needs-gap" });
  const ground = setUp(run, [pursuers, ...morePursuers, targets, ...moreTargets], command);
  const party = withNames(run);
  run.emit({
    type: "ChaseStarted",
    pursuers: party(pursuers),
    targets: party(targets),
    ...(morePursuers.length > 0 && { morePursuers: morePursuers.map(party) }),
    ...(moreTargets.length > 0 && { moreTargets: moreTargets.map(party) }),
    ...ground,
  });
  if (gap) setGap(run, gap, escapeAt);
}

export function setGap(run: ActionRun, gap: number, escapeAt = 3 * gap): void {
  const [pursuer, target] = closestPair(requireChase(run)) ?? [];
  if (pursuer && target) run.emit({ type: "GapSet", pursuer: pursuer.id, target: target.id, gap, escapeAt });
}

export function startRace(run: ActionRun, command: CommandOf<"StartRace">): void {
  const { teams, finish = usualFinish } = command;
  run.require({ type: "RaceStarted" });
  if (teams.length < 2) refuse({ code: "too-few-racers" });
  const ground = setUp(run, teams, command);
  run.emit({ type: "RaceStarted", teams: teams.map(withNames(run)), finish, ...ground });
}
