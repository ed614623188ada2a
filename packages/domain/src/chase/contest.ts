import { declareAction, extraIn, passOver } from "../encounter/turn.ts";
import { trigger } from "../engine/effects.ts";
import { requireEntry } from "../engine/lookup.ts";
import { changesFor, flatTerms, statTerms } from "../engine/modifiers.ts";
import { extra, roll } from "../engine/rolls.ts";
import { isTrained, travelSkills } from "../engine/skills.ts";
import type { ActionRun, Side } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import type { Chase, Team } from "../model/state.ts";
import { isOneOnOne, isRace } from "../model/track.ts";
import type { AttackFormula } from "../model/value-schemas.ts";
import type { Id } from "../model/vocabulary.ts";
import { openRound } from "./chase.ts";
import { judge } from "./fates.ts";
import { hindranceToManoeuvre, rivalsOf, roleAgainst } from "./rivals.ts";
import { gain, nearestTo, requireChase, requireOpponent, requireRunner, sideOf } from "./teams.ts";

/** What a racer moves in its turn, whatever the contest gives. */
const racePace = 3;

/** H + 1d, with training and the modifiers to that total. Neither F nor A is added, so a 6 has nothing to double. */
function contend(run: ActionRun, { chase, runner, foe }: Side, purpose: "fa" | "fd") {
  const changes = changesFor(run, runner, { kind: "contest", foe });
  const decided = purpose === "fa" ? run.overrides?.fa : undefined;
  const { stats, dice, bonus }: AttackFormula = decided ?? { stats: ["H"], dice: 1, bonus: 0 };
  const terms = [
    ...stats.flatMap((stat) => statTerms(runner, stat, changes)),
    ...(decided ? [{ source: "decision", value: bonus }] : []),
    ...flatTerms(purpose === "fa" ? "FA" : "FD", changes),
    ...extra("training", isTrained(run, runner, travelSkills[chase.travel]) ? 1 : 0),
  ];
  const call = { step: `contest/${purpose}`, by: runner, purpose, count: dice };
  return roll(run, call, () => terms, purpose === "fa" ? 6 : undefined);
}

function rivalOf(run: ActionRun, chase: Chase, team: Team, named?: Id): Team {
  const nearest = nearestTo(chase, team);
  const rival = named ? requireOpponent(chase, team, run.character(named)) : nearest;
  if (!rivalsOf(chase, team).includes(rival))
    refuse({ code: "rival-is-nearest", rival: run.character(nearest.id).name });
  return rival;
}

export function declareManoeuvre(run: ActionRun, command: CommandOf<"DeclareManoeuvre">): void {
  const chase = requireChase(run);
  const entry = requireEntry(run.rulebook, "manoeuvre", command.manoeuvre ?? "correr");
  const { id, manoeuvre } = entry;
  const team = requireRunner(chase, run.character(command.character));
  const rival = rivalOf(run, chase, team, command.rival);
  if (run.game.phase === "attacks" && !run.overrides?.extra) {
    passOver(run, chase);
    // A condition can fell a runner whose turn is passed over. If it is one of these two, no contest is made.
    judge(run, chase);
    if (chase.over || team.fate || rival.fate) return;
    openRound(run, chase);
  }
  const declared = { type: "ManoeuvreDeclared", character: team.id, manoeuvre: id } as const;
  run.require({ ...declared, ...extraIn(run) });
  const hindrance = hindranceToManoeuvre(run, chase, [team, rival], entry);
  if (hindrance) refuse(hindrance);

  declareAction(run, isOneOnOne(chase) ? declared : { ...declared, rival: rival.id });
  const own = sideOf(run, chase, team, roleAgainst(team, rival, manoeuvre), rival);
  const other = sideOf(run, chase, rival, own.role === "pursuer" ? "target" : "pursuer", team);
  run.overrides?.unhurt.add(other.body.id);
  const { total, critical } = contend(run, own, "fa");
  trigger(run, own.runner, "contests");
  const margin = total - contend(run, other, "fd").total;
  run.emit({
    type: "ContestDecided",
    character: own.runner.id,
    success: margin > 0,
    margin,
    ...(run.secret && { secret: true }),
  });
  run.contest = { own: team, other: rival, wins: margin > 0 && manoeuvre.wins === true };
  if (isRace(chase)) gain(run, own, racePace, "pace");
  if (margin <= 0) return;
  if (manoeuvre.wins && isOneOnOne(chase)) run.emit({ type: "ChaseWon", side: chase.teams.indexOf(team) });
  manoeuvre.effect?.(run, { id, own, other, margin, critical, keepTerrain: command.keepTerrain === true });
}
