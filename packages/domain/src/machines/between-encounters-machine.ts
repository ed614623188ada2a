import { refuseUnless, refuseWith, turnSetup } from "./guards.ts";
import { rollStates } from "./shared-states.ts";

const noEncounter = refuseWith("noEncounter");
const ifStanding = [refuseUnless("isStanding", "down"), {}];

/** What may be done while no fight or chase is running. Starting one hands play over to its machine. */
export const betweenEncountersMachine = turnSetup.createMachine({
  id: "betweenEncounters",
  context: ({ input }) => input,
  type: "parallel",
  states: {
    roll: rollStates,
    phase: {
      initial: "idle",
      on: {
        FightStarted: {},
        ChaseStarted: {},
        RaceStarted: {},
        Rested: {},
        PackInstalled: {},
        TraitUsed: ifStanding,
        SpellCast: ifStanding,
        AttackDeclared: noEncounter,
        TurnPassed: noEncounter,
        TurnDelayed: noEncounter,
        FlightTried: noEncounter,
        InitiativeRolled: noEncounter,
        FighterJoined: noEncounter,
        FighterLeft: noEncounter,
        ObstacleMet: noEncounter,
      },
      states: {
        idle: { on: { RulesChosen: {}, RulesDropped: {} } },
        over: { on: { RulesChosen: refuseWith("rulesFixed"), RulesDropped: refuseWith("rulesFixed") } },
      },
    },
  },
});
