import { requireEntry } from "../engine/lookup.ts";
import type { ActionRun } from "../engine/types.ts";
import { expand } from "../groups/named-in-lists.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { type Chase, namesOf, type Team } from "../model/state.ts";
import { stillIn, teamOf } from "../model/track.ts";
import { nextToRun, runningOrder } from "../model/turn-order.ts";
import { advanceChase } from "./chase.ts";
import { hindranceToManoeuvre, rivalsOf } from "./rivals.ts";
import { requireChase, requireRunner } from "./teams.ts";

type Declared = CommandOf<"DeclareManoeuvre">;

/** Those of the named runners whose turns come next, one after another. An extra action is for them all. */
function runnersOf(run: ActionRun, chase: Chase, { character, others = [], overrides }: Declared): Team[] {
  const listed = [character, ...others];
  const runners = new Set(stillIn(chase).map(({ id }) => id));
  const teams = expand(run, listed, ({ id }) => runners.has(id)).map((id) => requireRunner(chase, run.character(id)));
  const twice = teams.find((team, index) => teams.indexOf(team) !== index);
  if (twice) refuse({ code: "named-twice", name: run.character(twice.id).name });
  if (run.game.phase === "initiative") run.require({ type: "ManoeuvreDeclared" });
  const due = overrides?.extra
    ? runningOrder(chase).filter((team) => teams.includes(team))
    : nextToRun(run.game, chase);
  const stranger = due.find((team) => !teams.includes(team));
  const inTurn = stranger ? due.slice(0, due.indexOf(stranger)) : due;
  const early = teams.find((team) => !inTurn.includes(team) && (inTurn.length === 0 || listed.includes(team.id)));
  if (!early) return inTurn;
  const toAct = namesOf(chase, stranger ? [stranger.id] : []);
  return refuse({ code: "not-your-turn", name: run.character(early.id).name, toAct });
}

function canManoeuvre(run: ActionRun, chase: Chase, team: Team, { rival: named, manoeuvre, overrides }: Declared) {
  const rival = rivalsOf(chase, team).find((one) => !named || one === teamOf(chase, named));
  const entry = requireEntry(run.rulebook, "manoeuvre", manoeuvre ?? "correr");
  const isInTurn = run.allows({ type: "ManoeuvreDeclared", character: team.id, extra: overrides?.extra });
  return !team.fate && isInTurn && rival !== undefined && !hindranceToManoeuvre(run, chase, [team, rival], entry);
}

/**
 * Makes the same manoeuvre for several runners in one action, with each contest judged before the next.
 * Ruling: one who can no longer make it, because the rival is caught or the gap does not fit, keeps its turn.
 */
export function runTogether(run: ActionRun, command: Declared, carryOut: (run: ActionRun, one: Declared) => unknown) {
  const chase = requireChase(run);
  for (const [index, team] of runnersOf(run, chase, command).entries()) {
    if (index > 0) advanceChase(run, chase);
    if (chase.over) break;
    if (index > 0 && !canManoeuvre(run, chase, team, command)) continue;
    run.part = { id: team.id, blowsBefore: 0 };
    carryOut(run, { ...command, character: team.id });
  }
  run.part = undefined;
}
