import { closeEncounter } from "../encounter/lifecycle.ts";
import type { ActionRun } from "../engine/types.ts";
import type { Chase, Team } from "../model/state.ts";
import { isOneOnOne, peopleOf, stillIn } from "../model/track.ts";
import { yetToRun } from "../model/turn-order.ts";
import type { Fate, Id, Role } from "../model/vocabulary.ts";
import { isDown, leaveTrack } from "./teams.ts";

type Fates = Map<Team, { fate: Fate; heldWith?: Id }>;

/** The teams that the action has put out: by a winning manoeuvre, then at 0 PV, then by a catch, then by an escape. */
function fatesAfter(run: ActionRun, chase: Chase): Fates {
  const fates: Fates = new Map();
  const left = (role?: Role) => stillIn(chase).filter((team) => !fates.has(team) && team.role === (role ?? team.role));
  const hold = (pursuer: Team, target: Team) =>
    fates.set(target, { fate: "caught", heldWith: pursuer.id }).set(pursuer, { fate: "holding", heldWith: target.id });
  const { own, other, wins } = run.contest ?? {};
  if (own && other && wins) {
    if (own.role === "pursuer") hold(own, other);
    else fates.set(own, { fate: "escaped" });
  }
  for (const team of left()) if (isDown(run, team)) fates.set(team, { fate: "down" });

  const contested = (team: Team) => team === own || team === other;
  const { escapeAt } = chase;
  for (const mayMeet of escapeAt === null ? [] : [contested, () => true]) {
    const targets = left("target").filter(mayMeet);
    for (const pursuer of left("pursuer").filter(mayMeet)) {
      const target = targets.find((team) => team.position === pursuer.position && !fates.has(team));
      if (target) hold(pursuer, target);
    }
  }
  const pursuers = left("pursuer");
  const isFar = (target: Team) => (pursuer: Team) =>
    escapeAt !== null && target.position - pursuer.position >= escapeAt;
  for (const target of left("target")) if (pursuers.every(isFar(target))) fates.set(target, { fate: "escaped" });
  return fates;
}

/** Nothing while a target remains. Ruling: as in a fight, whoever left is not among the winners. */
function winnersOfChase({ teams }: Chase, fates: Fates): Team[] | undefined {
  const fateOf = (team: Team) => fates.get(team)?.fate ?? team.fate;
  if (teams.some((team) => team.role === "target" && !fateOf(team))) return undefined;
  if (teams.some((team) => fateOf(team) === "escaped"))
    return teams.filter((team) => fateOf(team) === "escaped" || fateOf(team) === "holding");
  const pursuers = teams.filter((team) => team.role === "pursuer" && fateOf(team) !== "left");
  return pursuers.every((team) => fateOf(team) === "down") ? [] : pursuers;
}

/** Nothing while the race goes on. Ruling: a team that is down does not finish, wherever it lies. */
function winnersOfRace(race: Chase, finish: number): Team[] | undefined {
  const racers = stillIn(race);
  const furthest = Math.max(...racers.map(({ position }) => position));
  const isOver = racers.length < 2 || (furthest >= finish && yetToRun(race).length === 0);
  return isOver ? racers.filter(({ position }) => position === furthest) : undefined;
}

/** Once an action's rolls are made: takes out the teams that it has settled, and ends a chase or a race that is decided. */
export function judge(run: ActionRun, chase: Chase): void {
  const fates = fatesAfter(run, chase);
  run.contest = undefined;
  for (const [team, fate] of isOneOnOne(chase) ? [] : fates) {
    run.emit({ type: "TeamOut", character: team.id, ...fate });
    leaveTrack(run, team);
  }
  const teams = chase.finish === null ? winnersOfChase(chase, fates) : winnersOfRace(chase, chase.finish);
  if (!teams) return;
  const told = isOneOnOne(chase) &&
    run.rulebook.version >= 2 && { fates: [...fates].map(([{ id }, fate]) => ({ character: id, ...fate })) };
  closeEncounter(run, { type: "EncounterEnded", winners: teams.flatMap(peopleOf), ...told });
}
