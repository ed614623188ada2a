import { refuseUnless, refuseWith, turnSetup } from "./guards.ts";

/** Runs beside the phase of every machine. While a roll is due no other action starts, so actions never interleave. */
export const rollStates = turnSetup.createStateConfig({
  initial: "none",
  states: {
    none: { on: { ActionDeclared: {}, RollCalled: "due", RollAnswered: refuseWith("nothingDue") } },
    due: {
      on: {
        ActionDeclared: [refuseUnless("mayInterrupt", "rollDue"), {}],
        RollAnswered: [refuseUnless("isTheirRoll", "rollDue"), { target: "none" }],
        EncounterEnded: "none",
      },
    },
  },
});

/** Gives the same transitions to each of the events that spend a character's turn. */
export const onTurnTaken = <T>(transitions: T) => ({
  AttackDeclared: transitions,
  TraitUsed: transitions,
  SpellCast: transitions,
  TurnPassed: transitions,
});

export const refuseUnlessFit = [
  refuseUnless("isInEncounter", "notInEncounter"),
  refuseUnless("isStanding", "down"),
  refuseUnless("isAbleToAct", "cannotAct"),
];

/** An extra action is taken whoever's turn it is, and leaves the phase as it is. */
export const ifExtra = { guard: "isExtra" } as const;

/** What holds in every phase of a fight or a chase, unless the phase says otherwise. */
export const duringEncounter = {
  EncounterEnded: ".over",
  InitiativeRolled: refuseWith("initiativeDone"),
  RulesChosen: refuseWith("rulesFixed"),
  RulesDropped: refuseWith("rulesFixed"),
  FightStarted: refuseWith("encounterRunning"),
  ChaseStarted: refuseWith("encounterRunning"),
  RaceStarted: refuseWith("encounterRunning"),
  Rested: refuseWith("encounterRunning"),
  PackInstalled: refuseWith("encounterRunning"),
};
