import { runTogether } from "../chase/running-together.ts";
import { loseTurn } from "../encounter/turn.ts";
import { noInput } from "../engine/action-input.ts";
import { runAction } from "../engine/action-run.ts";
import type { ActionRun, GameContext } from "../engine/types.ts";
import { namedBy, workingCopy } from "../engine/working-copy.ts";
import type { Declaration } from "../model/commands.ts";
import { isGroup } from "../model/groups.ts";
import { limits } from "../model/limits.ts";
import { type Refusal, refusalIn, refuse } from "../model/refusals.ts";
import { everybodyIn } from "../model/roster.ts";
import { type Encounter, participantOf, running } from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";
import { expand, withListsExpanded } from "./named-in-lists.ts";

type Shared = Extract<Declaration, { others?: string[] }> & { character: string };
type CarryOut = (run: ActionRun, command: Declaration) => unknown;

/** Whether a command is for several characters, or for a group. */
export const isShared = (command: Declaration): command is Shared =>
  "character" in command &&
  (isGroup(command.character ?? "") || ("others" in command && Boolean(command.others?.length)));

const targetsOf = (command: Declaration): string[] =>
  ("targets" in command && Array.isArray(command.targets) && command.targets) || [];

/** Why the rules would refuse a command now, as far as its first die. Only those whom it concerns are copied for the trial. */
function hindranceTo({ game, rulebook }: GameContext, command: Shared, carryOut: CarryOut): Refusal | undefined {
  const isChase = running(game)?.kind === "chase";
  const concerned = isChase ? everybodyIn(game) : namedBy(game, command);
  try {
    runAction({ game: workingCopy(game, concerned), rulebook }, noInput, (run) => carryOut(run, command));
    return undefined;
  } catch (thrown) {
    return refusalIn(thrown);
  }
}

/** Those who carry out the command: all who are named, and those members of a group to whom it can apply. */
function actorsOf(run: ActionRun, command: Shared, carryOut: CarryOut): Id[] {
  const listed = [command.character, ...(command.others ?? [])];
  const hindranceFor = (character: Id) => hindranceTo(run, { ...command, character }, carryOut);
  const named = new Set(listed);
  const actors = listed.flatMap((item) => {
    const members = isGroup(item) ? expand(run, [item], () => true, named) : [item];
    if (members.length > limits.participants) refuse({ code: "over-limit", limit: "participants" });
    const hindrances = members.map(hindranceFor);
    const able = members.filter((_, index) => !hindrances[index]);
    // Those who are down or away say least about why nobody can.
    const telling =
      hindrances.find((it) => it && it.code !== "down" && it.code !== "not-in-encounter") ?? hindrances[0];
    return able.length === 0 && telling ? refuse(telling) : able;
  });
  const twice = actors.find((id, index) => actors.indexOf(id) !== index);
  return twice ? refuse({ code: "named-twice", name: run.character(twice).name }) : actors;
}

/** In a chase, whoever takes a turn ends those of higher initiative, so they go first. */
function inActingOrder({ game }: ActionRun, command: Shared, actors: Id[]): Id[] {
  const encounter = running(game);
  const takesTurn = ["Attack", "Pass", "UseTrait", "CastSpell"].includes(command.type);
  if (encounter?.kind !== "chase" || !takesTurn) return actors;
  const place = (id: Id) => encounter.order.findIndex((step) => step.includes(id));
  return [...actors].sort((a, b) => place(a) - place(b));
}

const hasFoeUp = ({ game }: ActionRun, encounter: Encounter, id: Id) =>
  encounter.participants.some(
    (one) => one.side !== participantOf(encounter, id)?.side && one.present && !game.characters[one.id]?.fallen,
  );

/**
 * Carries out one command for several characters. Their attacks stop when the targets have fallen.
 * Ruling: those who are left keep their turn, unless they have no foe left to use it on.
 */
export function actAsOne(run: ActionRun, command: Shared, carryOut: CarryOut): void {
  if (command.type === "DeclareManoeuvre") return runTogether(run, command, carryOut);
  const actors = inActingOrder(run, command, actorsOf(run, command, carryOut));
  const aimed = targetsOf(withListsExpanded(run, command));
  const wasUp = new Set([...actors, ...aimed].filter((id) => !run.character(id).fallen));
  const hasFallen = (id: Id) => wasUp.has(id) && run.character(id).fallen;
  const encounter = running(run.game);
  for (const [index, character] of actors.entries()) {
    const targets = aimed.filter((id) => !hasFallen(id));
    run.part = { id: character, blowsBefore: index * aimed.length };
    run.invoked.clear();
    if (aimed.length === 0) carryOut(run, { ...command, character });
    else if (hasFallen(character)) continue;
    else if (targets.length > 0) carryOut(run, { ...command, character, ...{ targets } });
    else if (
      encounter?.kind === "fight" &&
      encounter.toAct.includes(character) &&
      !hasFoeUp(run, encounter, character)
    ) {
      loseTurn(run, run.character(character), true);
    }
  }
  run.part = undefined;
}
