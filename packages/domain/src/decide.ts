import { adjustSheet } from "./characters/adjust-sheet.ts";
import { addModifiers, adjust, changePoints, removeModifiers, rest } from "./characters/adjustments.ts";
import {
  addCharacters,
  changeSheet,
  chooseRules,
  definePower,
  dropRules,
  rename,
  retire,
  setOwner,
} from "./characters/characters.ts";
import { defineCondition, setCondition } from "./characters/conditions.ts";
import { rollDice, rollFreely, testCharacteristic, testNamedSkill } from "./characters/free-rolls.ts";
import { changeItems } from "./characters/items.ts";
import { link, takeForm } from "./characters/links.ts";
import { advanceChase } from "./chase/chase.ts";
import { declareManoeuvre } from "./chase/contest.ts";
import { placeObstacle } from "./chase/crashes.ts";
import { joinChase, leaveChase } from "./chase/joining.ts";
import { startChase, startRace } from "./chase/start.ts";
import { rollInitiative } from "./encounter/initiative.ts";
import { endEncounter, requireEncounter } from "./encounter/lifecycle.ts";
import { takeTurn } from "./encounter/turn.ts";
import type { ActionInput } from "./engine/action-input.ts";
import { runAction } from "./engine/action-run.ts";
import type { ActionRun, GameContext, Rulebook } from "./engine/types.ts";
import { involvedIn, workingCopy } from "./engine/working-copy.ts";
import { advanceFight } from "./fight/advance.ts";
import { attack, focus } from "./fight/declare.ts";
import { flee, joinFight, leaveFight, startFight } from "./fight/fight.ts";
import { withOverrides } from "./fight/overrides.ts";
import { actAsOne, isShared } from "./groups/acting-as-one.ts";
import { withListsExpanded } from "./groups/named-in-lists.ts";
import type { Declaration } from "./model/commands.ts";
import type { GameEvent } from "./model/events.ts";
import { gameAfter } from "./model/game-after.ts";
import { type Refusal, refusalIn } from "./model/refusals.ts";
import { type GameState, running } from "./model/state.ts";
import { installPack } from "./packs/install-pack.ts";
import { castSpell } from "./powers/cast-spell.ts";
import { switchOff, switchOn, useTrait } from "./powers/use-trait.ts";
import { tableRulebook } from "./versions/table-rulebook.ts";

export type Outcome = { ok: true; events: GameEvent[]; game: GameState } | { ok: false; refusal: Refusal };

/**
 * Runs one action's rules on a working copy of the game, as far as `input` has dice and choices for it. If it stops
 * short, the last event is RollCalled. The outcome's game is that copy, so it has only the given characters.
 */
export function tryAction(
  { game, rulebook }: GameContext,
  declaration: Declaration,
  input: ActionInput,
  characters = involvedIn(game, declaration),
): Outcome {
  try {
    const copy = workingCopy(game, characters);
    return {
      ok: true,
      game: copy,
      events: runAction(
        { game: copy, rulebook: tableRulebook({ game, rulebook }) },
        input,
        (run) => play(run, declaration),
        game,
      ),
    };
  } catch (thrown) {
    return { ok: false, refusal: refusalIn(thrown) };
  }
}

/** Decides one action under one version of the rules. The new game is the old one with the events applied by immer. */
export function decide(game: GameState, declaration: Declaration, input: ActionInput, rulebook: Rulebook): Outcome {
  const outcome = tryAction({ game, rulebook }, declaration, input);
  return outcome.ok ? { ...outcome, game: gameAfter(game, outcome.events) } : outcome;
}

function play(run: ActionRun, declaration: Declaration): void {
  run.require({ type: "ActionDeclared", command: declaration.type });
  if (isShared(declaration)) actAsOne(run, declaration, carryOut);
  else carryOut(run, declaration);
  // Narration may come while a roll is due, so it moves no turn on.
  const encounter = declaration.type === "Narrate" ? null : running(run.game);
  if (encounter?.kind === "fight") advanceFight(run, encounter);
  if (encounter?.kind === "chase") advanceChase(run, encounter);
}

function carryOut(run: ActionRun, declaration: Declaration): unknown {
  const command = withListsExpanded(run, declaration);
  return withOverrides(run, command, () => applyRule(run, command));
}

function applyRule(run: ActionRun, command: Declaration): unknown {
  const encounter = running(run.game);
  switch (command.type) {
    case "Narrate":
      return run.emit({ type: "Narrated", text: command.text });
    case "InstallPack":
      return installPack(run, command);
    case "LinkCharacter":
      return link(run, command);
    case "TakeForm":
      return takeForm(run, command);
    case "ChangeItems":
      return changeItems(run, command);
    case "DropRules":
      return dropRules(run, command);
    case "AdjustSheet":
      return adjustSheet(run, command);
    case "RenameCharacter":
      return rename(run, command);
    case "SetOwner":
      return setOwner(run, command);
    case "DefineCondition":
      return defineCondition(run, command);
    case "ChangePoints":
      return changePoints(run, command);
    case "ChooseRules":
      return chooseRules(run, command);
    case "AddCharacters":
      return addCharacters(run, command);
    case "ChangeSheet":
      return changeSheet(run, command);
    case "RetireCharacter":
      return retire(run, command);
    case "DefinePower":
      return definePower(run, command);
    case "AddModifiers":
      return addModifiers(run, command);
    case "RemoveModifiers":
      return removeModifiers(run, command);
    case "Adjust":
      return adjust(run, command);
    case "SetCondition":
      return setCondition(run, command);
    case "SwitchOn":
      return switchOn(run, command);
    case "SwitchOff":
      return switchOff(run, command);
    case "Rest":
      return rest(run, command);
    case "TestCharacteristic":
      return testCharacteristic(run, command);
    case "TestSkill":
      return testNamedSkill(run, command);
    case "RollDice":
      return rollDice(run, command);
    case "RollFormula":
      return rollFreely(run, command);
    case "StartFight":
      return startFight(run, command);
    case "RollInitiative":
      return rollInitiative(run, command);
    case "Attack":
      return attack(run, command);
    case "Pass":
      return takeTurn(run, { type: "TurnPassed", character: command.character });
    case "Wait":
      return run.emit({ type: "TurnDelayed", character: run.character(command.character).id });
    case "Flee":
      return flee(run, command);
    case "Focus":
      return focus(run, command);
    case "UseTrait":
      return useTrait(run, command);
    case "CastSpell":
      return castSpell(run, command);
    case "JoinFight":
      return encounter?.kind === "chase" ? joinChase(run, encounter, command) : joinFight(run, command);
    case "LeaveFight":
      return encounter?.kind === "chase" ? leaveChase(run, encounter, command) : leaveFight(run, command);
    case "StartChase":
      return startChase(run, command);
    case "StartRace":
      return startRace(run, command);
    case "DeclareManoeuvre":
      return declareManoeuvre(run, command);
    case "PlaceObstacle":
      return placeObstacle(run, command);
    case "EndEncounter":
      return endEncounter(run, requireEncounter(run));
    default:
      return command satisfies never;
  }
}
