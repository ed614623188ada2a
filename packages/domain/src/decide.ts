import { Act, type Answers, rollDue, Waiting } from "./action/act.ts";
import { extra, rollPlain, testSkill, testStat } from "./action/rolls.ts";
import { addModifiers, adjust, removeModifiers, rest, setCondition } from "./adventure/adjustments.ts";
import { addCharacters, changeSheet, chooseRules, definePower, retire } from "./adventure/characters.ts";
import { changed } from "./change.ts";
import { settleChase, startChase } from "./chase/chase.ts";
import { declareManoeuvre } from "./chase/contest.ts";
import { placeObstacle } from "./chase/crashes.ts";
import type { Declaration } from "./commands.ts";
import { rollInitiative } from "./encounter/initiative.ts";
import { endEncounter, requireEncounter } from "./encounter/lifecycle.ts";
import { takeTurn } from "./encounter/turn.ts";
import type { GameEvent } from "./events.ts";
import { attack, focus } from "./fight/declare.ts";
import { joinFight, leaveFight, startFight } from "./fight/fight.ts";
import { settleFight } from "./fight/steps.ts";
import { type Refusal, refusalIn, refuse } from "./refusals.ts";
import { currentRules, rulebookOf } from "./rules.ts";
import { castSpell } from "./spells/casting.ts";
import { running, type Table } from "./table.ts";
import { switchOff, switchOn, useTrait } from "./traits/using.ts";

export type Outcome = { ok: true; events: GameEvent[]; table: Table } | { ok: false; refusal: Refusal };

/**
 * Plays one action, as far as `answers` has dice and choices for it. If it stops short, the last event is RollCalled.
 * The table that is passed in is not changed.
 */
export function decide(
  table: Table,
  declaration: Declaration,
  answers: Answers,
  version = currentRules.version,
): Outcome {
  try {
    let events: GameEvent[] = [];
    const next = changed(table, (draft) => {
      events = play(draft, declaration, answers, version);
    });
    return { ok: true, events, table: next };
  } catch (thrown) {
    return { ok: false, refusal: refusalIn(thrown) };
  }
}

/** As `decide`, for trying an action out many times over: it changes `table`, and a refusal leaves that unusable. */
export function decideInPlace(table: Table, declaration: Declaration, answers: Answers): Outcome {
  try {
    return { ok: true, events: play(table, declaration, answers, currentRules.version), table };
  } catch (thrown) {
    return { ok: false, refusal: refusalIn(thrown) };
  }
}

function play(table: Table, declaration: Declaration, answers: Answers, version: number): GameEvent[] {
  const act = new Act(table, rulebookOf(version) ?? refuse({ code: "unknown-rules-version", version }), answers);
  if (declaration.type === "Narrate") {
    act.emit({ type: "Narrated", text: declaration.text });
    return act.events;
  }
  if (table.due && declaration.type !== "EndEncounter") refuse(rollDue(table, table.due));
  try {
    carryOut(act, declaration);
    const encounter = running(table);
    if (encounter?.kind === "fight") settleFight(act, encounter);
    if (encounter?.kind === "chase") settleChase(act, encounter);
  } catch (thrown) {
    if (!(thrown instanceof Waiting)) throw thrown;
    act.emit({ type: "RollCalled", due: thrown.due });
  }
  return act.events;
}

function carryOut(act: Act, command: Exclude<Declaration, { type: "Narrate" }>): unknown {
  switch (command.type) {
    case "ChooseRules":
      return chooseRules(act, command);
    case "AddCharacters":
      return addCharacters(act, command);
    case "ChangeSheet":
      return changeSheet(act, command);
    case "RetireCharacter":
      return retire(act, command);
    case "DefinePower":
      return definePower(act, command);
    case "AddModifiers":
      return addModifiers(act, command);
    case "RemoveModifiers":
      return removeModifiers(act, command);
    case "Adjust":
      return adjust(act, command);
    case "SetCondition":
      return setCondition(act, command);
    case "SwitchOn":
      return switchOn(act, command);
    case "SwitchOff":
      return switchOff(act, command);
    case "Rest":
      return rest(act, command);
    case "TestCharacteristic":
      return testStat(act, "test", act.character(command.character), command.stat, extra("modifier", command.modifier));
    case "TestSkill": {
      const { character, skill, difficulty = "normal", modifier } = command;
      return testSkill(
        act,
        { step: "test", by: act.character(character), skill },
        difficulty,
        extra("modifier", modifier),
      );
    }
    case "RollDice": {
      const by = command.character ? act.character(command.character) : null;
      return rollPlain(
        act,
        { step: "test", by, purpose: "test", count: command.count },
        extra("modifier", command.modifier),
      );
    }
    case "StartFight":
      return startFight(act, command);
    case "RollInitiative":
      return rollInitiative(act, command);
    case "Attack":
      return attack(act, command);
    case "Pass":
      return takeTurn(act, { type: "TurnPassed", character: command.character });
    case "Focus":
      return focus(act, command);
    case "UseTrait":
      return useTrait(act, command);
    case "CastSpell":
      return castSpell(act, command);
    case "JoinFight":
      return joinFight(act, command);
    case "LeaveFight":
      return leaveFight(act, command);
    case "StartChase":
      return startChase(act, command);
    case "DeclareManoeuvre":
      return declareManoeuvre(act, command);
    case "PlaceObstacle":
      return placeObstacle(act, command);
    case "EndEncounter":
      return endEncounter(act, requireEncounter(act));
    default:
      return command satisfies never;
  }
}
